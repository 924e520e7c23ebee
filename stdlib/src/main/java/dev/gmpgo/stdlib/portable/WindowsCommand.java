package dev.gmpgo.stdlib.portable;

import static dev.gmpgo.stdlib.world.Fault.EOPNOTSUPP;

import dev.gmpgo.stdlib.world.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Spells arguments so that a program on Windows, which gets one line, finds the same ones in it.
 */
final class WindowsCommand {
  /** What cmd.exe would act on, even between quotes or by ending them. */
  private static final Pattern UNSAFE_IN_BATCH = Pattern.compile("[\"%\r\n]");

  private static final Pattern BACKSLASHES_AT_QUOTE = Pattern.compile("(\\\\*)(\"|\\z)");

  private WindowsCommand() {}

  /** The JDK puts quotes round a word with a space, but passes on any that a word has. */
  static List<String> quoted(List<String> command) throws Failure {
    boolean isBatch = Programs.isBatchFile(command.get(0));
    List<String> words = new ArrayList<>(command.subList(0, 1));
    for (String word : command.subList(1, command.size())) {
      if (isBatch) {
        EOPNOTSUPP.when(UNSAFE_IN_BATCH.matcher(word).find());
        words.add(word.matches("[^&|<>^(),;=]*") ? word : '"' + word + '"');
      } else {
        words.add(word.indexOf('"') < 0 ? word : escaped(word));
      }
    }
    return words;
  }

  private static String escaped(String word) {
    Matcher runs = BACKSLASHES_AT_QUOTE.matcher(word);
    return '"' + runs.replaceAll(run -> run.group(2).isEmpty() ? "$1$1" : "$1$1\\\\\"") + '"';
  }
}
