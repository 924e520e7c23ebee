package dev.gmpgo.stdlib.net;

import dev.gmpgo.stdlib.os.Permit;
import dev.gmpgo.vm.Quarantine;
import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Blocking;
import dev.gmpgo.vm.natives.Does;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Name look-up for package net. */
@Does(Effect.REACHES_OUTSIDE)
public final class LookupNatives {
  private LookupNatives() {}

  public static long zoneIndex(Str name) {
    try {
      NetworkInterface found = NetworkInterface.getByName(name.toString());
      return found == null ? 0 : found.getIndex();
    } catch (SocketException e) {
      return 0;
    }
  }

  public static Str zoneName(int index) {
    try {
      NetworkInterface found = NetworkInterface.getByIndex(index);
      return found == null ? Str.EMPTY : Str.of(found.getName());
    } catch (SocketException e) {
      return Str.EMPTY;
    }
  }

  @Blocking
  public static @Nullable Slice findHost(Context context, Str name) {
    if (Quarantine.hasWorld(context.machine) && name.toString().matches("(?i)localhost\\.?")) {
      context.setWord(1, true);
      return Slice.of(new Object[] {Slice.of(new byte[] {127, 0, 0, 1})});
    }
    boolean allowed = Permit.network(context, "look up a host") == 0;
    context.setWord(1, allowed);
    if (!allowed) {
      return null;
    }
    try {
      InetAddress[] found = InetAddress.getAllByName(name.toString());
      return Slice.of(Arrays.stream(found).map(each -> Slice.of(each.getAddress())).toArray());
    } catch (UnknownHostException e) {
      return null;
    }
  }
}
