package dev.gmpgo.stdlib.os;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.stdlib.world.Failure;
import dev.gmpgo.stdlib.world.Fault;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives its {@code argv[0]} to a script that stands for a program's binary. The system drops that
 * word when it starts a script, and a child that looks there for its part would act as its parent,
 * and start another without end.
 */
public final class BinaryScript {
  /** How such a script begins, and so any copy of it. */
  public static final String HEADING = "#!/bin/sh\n# A binary of gmpgo's.\n";

  /** Begins a first argument whose rest is the script's {@code argv[0]}. */
  public static final String NAME_PREFIX = "--gmpgo-argv0=";

  /**
   * Follows the heading on Windows, which has no such scripts. The rest of the file is then the
   * words of a command, with a zero after each, and only gmpgo can start it.
   */
  public static final String WORDS_FOLLOW = "\0";

  private BinaryScript() {}

  /** A word as in a URL's query, so that a JVM on Windows neither expands it nor loses a letter. */
  public static String encoded(String word) {
    return URLEncoder.encode(word, UTF_8).replace("*", "%2A");
  }

  /** The command with which the JDK is to start a file; null if it is no such script. */
  static @Nullable List<String> commandFor(Path file, List<String> argv) throws Failure {
    if (argv.isEmpty() || !isScript(file.toFile())) {
      return null;
    }
    List<String> command = new ArrayList<>(List.of(file.toString(), NAME_PREFIX + argv.get(0)));
    command.addAll(argv.subList(1, argv.size()));
    try {
      String rest = Files.readString(file).substring(HEADING.length());
      if (rest.startsWith(WORDS_FOLLOW)) {
        List<String> words = List.of(rest.split("\0", -1));
        command.replaceAll(BinaryScript::encoded);
        command.addAll(0, words.subList(1, words.size() - 1));
      }
    } catch (IOException e) {
      throw Fault.EIO.failure();
    }
    return command;
  }

  /** The arguments with which to start a file, whose name is one that this process can open. */
  static @Nullable Slice argumentsFor(Str file, @Nullable Slice argv) {
    if (Slice.len(argv) == 0 || !isScript(new File(file.toString()))) {
      return argv;
    }
    List<@Nullable Object> words = new ArrayList<>();
    for (int i = 0; i < Slice.len(argv); i++) {
      words.add(Slice.getRef(argv, i));
    }
    words.add(1, Str.concat(Str.of(NAME_PREFIX), (Str) words.get(0)));
    return Slice.of(words.toArray());
  }

  private static boolean isScript(File file) {
    if (!file.isFile()) {
      return false;
    }
    try (InputStream in = new FileInputStream(file)) {
      return Arrays.equals(in.readNBytes(HEADING.length()), HEADING.getBytes(US_ASCII));
    } catch (IOException e) {
      return false; // A file that cannot be read is no script that could run.
    }
  }
}
