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
      boolean isPath =
          WindowsNatives.OnWindows(context) && variable.getKey().equalsIgnoreCase("PATH");
      String name = isPath ? "PATH" : variable.getKey();
      entries.add(new Str(HostText.encode(name + "=" + variable.getValue())));
    }
    if (WindowsNatives.OnWindows(context)) {
      addAlias(context, entries, "HOME", "USERPROFILE");
      addAlias(context, entries, "TMPDIR", "TEMP");
      addAlias(context, entries, "XDG_CACHE_HOME", "LOCALAPPDATA");
      addAlias(context, entries, "XDG_CONFIG_HOME", "APPDATA");
    }
    return Slice.of(entries.toArray());
  }

  /** Package os looks for the user's folders in the variables of Unix. */
  private static void addAlias(Context context, List<Str> entries, String unix, String windows) {
    Map<String, String> variables = context.machine.config().env();
    String folder = variables.get(windows);
    if (folder != null && !variables.containsKey(unix)) {
      entries.add(Str.of(unix + "=" + folder.replace('\\', '/')));
    }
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
    String name =
        config.reaches(Config.Resource.FILES)
            ? config.workingDirectory().toAbsolutePath().toString()
            : "/";
    return Str.of(WindowsNatives.OnWindows(context) ? name.replace('\\', '/') : name);
  }
}
