package dev.gmpgo.stdlib.portable;

import static dev.gmpgo.stdlib.world.Fault.EOPNOTSUPP;

import dev.gmpgo.stdlib.world.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Gives a child the run's mask of file modes, through a shell that then becomes the child. */
public final class MaskedCommand {
  /** The variables that shells set for themselves. */
  private static final List<String> SHELLS_OWN =
      List.of("_", "IFS", "LINENO", "OLDPWD", "OPTIND", "PPID", "PS1", "PS2", "PWD", "SHLVL");

  private MaskedCommand() {}

  /** The command itself, unless the program has changed the mask. */
  public static List<String> of(List<String> command, Map<String, String> environment, Modes modes)
      throws Failure {
    int mask = modes.maskOfChildren();
    if (mask == Modes.SAME) {
      return command;
    }
    EOPNOTSUPP.when(command.get(0).contains("=")); // env(1) would take it for a variable.
    String script = "umask 0" + Integer.toOctalString(mask) + " && exec /usr/bin/env \"$@\"";
    List<String> words = new ArrayList<>(List.of("/bin/sh", "-c", script, "sh"));
    SHELLS_OWN.forEach(name -> words.addAll(List.of("-u", name)));
    // Only those that the shell would change or drop, since anybody can see a process's arguments.
    environment.forEach(
        (name, value) -> {
          if (SHELLS_OWN.contains(name) || !name.matches("[A-Za-z_]\\w*")) {
            words.add(name + "=" + value);
          }
        });
    words.addAll(command);
    return words;
  }
}
