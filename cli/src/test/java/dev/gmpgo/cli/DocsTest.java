package dev.gmpgo.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** The pages name only commands, flags, examples and pages that exist. */
final class DocsTest {
  private static final Path ROOT = Path.of("..");
  private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]+)[^)]*\\)");
  private static final Pattern EXAMPLE = Pattern.compile("\\b(examples|bench)/[\\w/]+\\.go");

  /** A command, in code or at the start of a line, with what precedes its first other word. */
  private static final Pattern COMMAND =
      Pattern.compile(
          "(?m)(?:\\./|`|^\\$ )gmpgo ([a-z]+)((?: --[a-z-]+(?:[= ][\\w.,]+(?=[ `\\n]))?)*)");

  static Stream<Path> pages() throws IOException {
    try (Stream<Path> top = Files.list(ROOT);
        Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
      return Stream.concat(top, docs)
          .filter(file -> file.toString().endsWith(".md"))
          .toList()
          .stream();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everythingNamedExists(Path page) throws IOException {
    String text = Files.readString(page);
    List<String> missing = new ArrayList<>();
    LINK.matcher(text)
        .results()
        .map(link -> link.group(1))
        .filter(target -> !Files.exists(page.resolveSibling(target)))
        .forEach(missing::add);
    EXAMPLE
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .filter(file -> !Files.exists(ROOT.resolve(file)))
        .forEach(missing::add);
    CommandSpec gmpgo = Commands.wholeModel();
    COMMAND
        .matcher(text)
        .results()
        .filter(line -> !isValid(line, gmpgo))
        .forEach(line -> missing.add(line.group()));
    assertEquals(List.of(), missing);
  }

  private static boolean isValid(MatchResult line, CommandSpec gmpgo) {
    CommandLine command = gmpgo.subcommands().get(line.group(1));
    return command != null
        && Stream.of(line.group(2).split("[ =]"))
            .filter(word -> word.startsWith("--"))
            .allMatch(command.getCommandSpec().optionsMap()::containsKey);
  }
}
