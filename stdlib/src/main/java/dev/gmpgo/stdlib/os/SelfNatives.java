package dev.gmpgo.stdlib.os;

import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Does;
import dev.gmpgo.vm.natives.Parks;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What package internal/posix tells a program about itself. Who runs it is told with the files. */
public final class SelfNatives {
  private static final int HOST_NAME_MAX = 256;

  private SelfNatives() {}

  public static Slice Args(Context context) {
    List<Str> args = new ArrayList<>();
    for (String arg : context.machine.config().args()) {
      args.add(Str.of(arg));
    }
    return Slice.of(args.toArray());
  }

  public static Slice Environ(Context context) {
    List<Str> entries = new ArrayList<>();
    for (Map.Entry<String, String> variable : context.machine.config().env().entrySet()) {
      entries.add(Str.of(variable.getKey() + "=" + variable.getValue()));
    }
    return Slice.of(entries.toArray());
  }

  @Parks
  @Does(Effect.EXITS)
  public static boolean Exit(Context context, int status) {
    return context.exit(status);
  }

  public static long Random(Context context) {
    return context.m.random();
  }

  public static long Getpid() {
    return ProcessHandle.current().pid();
  }

  public static long Getppid(Context context) {
    return Permit.processes(context) < 0 ? -1 : Libc.getppid();
  }

  public static long Getuid(Context context, boolean effective) {
    return Permit.files(context) < 0 ? -1 : effective ? Libc.geteuid() : Libc.getuid();
  }

  public static long Getgid(Context context, boolean effective) {
    return Permit.files(context) < 0 ? -1 : effective ? Libc.getegid() : Libc.getgid();
  }

  public static Str Hostname(Context context) {
    byte[] name = new byte[HOST_NAME_MAX];
    long result = Permit.files(context);
    if (result == 0) {
      result = Libc.orErrno(Libc.gethostname(name, name.length));
    }
    context.setWord(1, result);
    return result < 0 ? Str.EMPTY : new Str(name, 0, Libc.strlen(name));
  }
}
