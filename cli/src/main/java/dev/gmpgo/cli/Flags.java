package dev.gmpgo.cli;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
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

  /** A flag that takes every word after it, even one that looks like a flag. */
  static void rest(CommandSpec spec, String name, String label, String description) {
    spec.addOption(
        withValue(name, label, description)
            .parameterConsumer(
                (stack, option, command) -> {
                  List<String> words = new ArrayList<>(stack);
                  Collections.reverse(words);
                  stack.clear();
                  option.setValue(words);
                })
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

  List<String> rest(String name) {
    return Objects.requireNonNullElse(parsed.commandSpec().findOption(name).getValue(), List.of());
  }

  List<String> words() {
    return parsed.matchedPositionalValue(0, List.of());
  }

  /** To be thrown: the user gets the message on one line, and exit status 2. */
  ParameterException misuse(String message) {
    return new ParameterException(parsed.commandSpec().commandLine(), message);
  }
}
