package dev.gmpgo.cli;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** The kinds of flag that commands have: static methods define them, and an instance reads them. */
final class Flags {
  private final ParseResult parsed;

  Flags(ParseResult parsed) {
    this.parsed = parsed;
  }

  /** A command's flags, of which none is given. */
  static Flags of(Command command) {
    CommandSpec spec = CommandSpec.create();
    command.define(spec);
    return new Flags(new CommandLine(spec).parseArgs());
  }

  static void toggle(CommandSpec spec, String name, String description) {
    spec.addOption(OptionSpec.builder(name).description(description).build());
  }

  static void value(CommandSpec spec, String name, String label, String description) {
    spec.addOption(withValue(name, label, description).build());
  }

  /** A flag whose values are an enum's names in lower case. */
  static <E extends Enum<E>> void choice(
      CommandSpec spec, String name, Class<E> type, String description) {
    List<String> choices = choices(type);
    spec.addOption(
        withValue(name, String.join("|", choices), description)
            .completionCandidates(choices)
            .build());
  }

  /** The words that follow the flags; {@code arity} is {@code 0..*} or {@code 1..*}. */
  static void words(CommandSpec spec, String label, String arity, String description) {
    spec.addPositional(
        PositionalParamSpec.builder()
            .paramLabel(label)
            .hideParamSyntax(true)
            .arity(arity)
            .required(arity.startsWith("1"))
            .type(List.class)
            .auxiliaryTypes(String.class)
            .description(description)
            .build());
  }

  private static OptionSpec.Builder withValue(String name, String label, String description) {
    return OptionSpec.builder(name).type(String.class).paramLabel(label).description(description);
  }

  private static <E extends Enum<E>> List<String> choices(Class<E> type) {
    List<String> names = new ArrayList<>();
    for (E constant : type.getEnumConstants()) {
      names.add(constant.name().toLowerCase(Locale.ROOT));
    }
    return names;
  }

  /** Whether the command has such a flag, given or not. */
  boolean defines(String name) {
    return parsed.commandSpec().optionsMap().containsKey(name);
  }

  boolean has(String name) {
    return parsed.hasMatchedOption(name);
  }

  /** Empty if the flag was not given. */
  String value(String name) {
    return parsed.<Object>matchedOptionValue(name, "").toString();
  }

  long number(String name, long least, long most) {
    try {
      long number = Long.parseLong(value(name));
      if (number >= least && number <= most) {
        return number;
      }
    } catch (NumberFormatException e) {
      // Reported as a number out of range is.
    }
    throw misuse(
        name + " needs a number from " + least + " to " + most + ", not '" + value(name) + "'");
  }

  <E extends Enum<E>> E choice(String name, E absent) {
    if (!has(name)) {
      return absent;
    }
    List<String> choices = choices(absent.getDeclaringClass());
    int index = choices.indexOf(value(name));
    if (index < 0) {
      throw misuse(
          name + " needs one of " + String.join(", ", choices) + ", not '" + value(name) + "'");
    }
    return absent.getDeclaringClass().getEnumConstants()[index];
  }

  List<String> words() {
    return parsed.matchedPositionalValue(0, List.of());
  }

  /** Has the command get its words unparsed, from {@link #asTyped}, unless one asks for help. */
  static void leaveUnparsed(CommandSpec spec) {
    spec.preprocessor(
        (stack, command, argument, info) -> {
          int end = Math.max(stack.lastIndexOf("-args"), stack.lastIndexOf("--"));
          boolean helps =
              !Collections.disjoint(
                  stack.subList(end + 1, stack.size()), List.of("-h", "-help", "--help"));
          stack.clear();
          if (helps) {
            stack.push("--help");
          }
          return false;
        });
  }

  List<String> asTyped() {
    return parsed.originalArgs();
  }

  /** The name of the command's flag with its one or two dashes; null if it has no such flag. */
  @Nullable String defined(String name) {
    for (String dashed : List.of("-" + name, "--" + name)) {
      if (parsed.commandSpec().optionsMap().containsKey(dashed)) {
        return dashed;
      }
    }
    return null;
  }

  /** Parses words that a command has picked out of those that it got unparsed. */
  Flags parse(List<String> words) {
    CommandSpec spec = CommandSpec.create();
    spec.parser().overwrittenOptionsAllowed(true).expandAtFiles(false);
    for (OptionSpec option : parsed.commandSpec().options()) {
      spec.addOption(option.toBuilder().build());
    }
    return new Flags(new CommandLine(spec).parseArgs(words.toArray(new String[0])));
  }

  /** A class that throws the misuse itself has Picocli loaded with it, even by a plain run. */
  void refuse(String name, String message) {
    if (has(name)) {
      throw misuse(message);
    }
  }

  /** To be thrown: the user gets the message on one line, and exit status 2. */
  ParameterException misuse(String message) {
    return new ParameterException(parsed.commandSpec().commandLine(), message);
  }
}
