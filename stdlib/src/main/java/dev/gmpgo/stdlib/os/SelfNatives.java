package dev.gmpgo.stdlib.os;

import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.machine.Config;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Does;
import dev.gmpgo.vm.natives.Parks;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What package internal/posix tells a program about itself. */
public final class SelfNatives {
  private SelfNatives() {}

  public static Slice Args(Context context) {
    List<Str> args = new ArrayList<>();
    for (String arg : context.machine.config().args()) {
      args.add(new Str(HostText.encode(arg)));
    }
    return Slice.of(args.toArray());
  }

  public static Str Binary(Context context) {
    return new Str(HostText.encode(context.machine.config().binary()));
  }

  public static Slice Environ(Context context) {
    List<Str> entries = new ArrayList<>();
    for (Map.Entry<String, String> variable : context.machine.config().env().entrySet()) {
      entries.add(new Str(HostText.encode(variable.getKey() + "=" + variable.getValue())));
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

  /** A program that may not see files does not learn where the host is. */
  public static Str StartDirectory(Context context) {
    Config config = context.machine.config();
    return Str.of(
        config.reaches(Config.Resource.FILES)
            ? config.workingDirectory().toAbsolutePath().toString()
            : "/");
  }
}
