package dev.gmpgo.stdlib.host;

import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Slice;
import org.jspecify.annotations.Nullable;

/** What Go's {@code host.javaFunc} points to. It takes and returns plain Go values. */
public interface JavaFunc {
  @Nullable Iface call(@Nullable Slice arguments) throws Exception;
}
