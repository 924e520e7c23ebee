package dev.gmpgo.stdlib.os;

import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.value.Str;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One machine's working directory, against which its relative paths are resolved. */
final class WorkingDirectory {
  private static final Function<Machine, WorkingDirectory> FACTORY =
      new Function<>() {
        @Override
        public WorkingDirectory apply(Machine machine) {
          return new WorkingDirectory(machine);
        }
      };

  /** Always absolute. */
  volatile Str path;

  private WorkingDirectory(Machine machine) {
    path = Str.of(machine.config().workingDirectory().toAbsolutePath().toString());
  }

  static WorkingDirectory of(Context context) {
    return context.machine.service(WorkingDirectory.class, FACTORY);
  }

  /** An absolute name for the C library. The empty name stays empty, as it names nothing. */
  byte[] resolve(@Nullable Str name) {
    boolean isRelative = Str.len(name) > 0 && Str.index(name, 0) != '/';
    return terminated(isRelative ? Str.concat(Str.concat(path, Str.of("/")), name) : name);
  }

  static byte[] terminated(@Nullable Str text) {
    Str s = Str.orEmpty(text);
    byte[] copy = Arrays.copyOfRange(s.bytes, s.offset, s.end() + 1);
    copy[s.length] = 0;
    return copy;
  }

  /** Whether the C library would see all of {@code text}. */
  static boolean hasNoZero(@Nullable Str text) {
    return Libc.strlen(terminated(text)) == Str.len(text);
  }
}
