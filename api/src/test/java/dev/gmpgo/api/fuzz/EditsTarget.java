package dev.gmpgo.api.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Reads its input as a choice of golden program and a few edits to its tokens. Changed bytes seldom
 * get past the parser; these edits reach the checker and the stages after it.
 */
final class EditsTarget implements Target {
  /** A comment is no token, and a line's end is one. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "//.*|\"(?:[^\"\\\\\n]|\\\\.)*+\"|'(?:[^'\\\\\n]|\\\\.)*+'|`[^`]*`|\\d[\\w.]*|\\w+"
              + "|\\.\\.\\.|:=|<-|&&|\\|\\||\\+\\+|--|(?:<<|>>|&\\^|[-+*/%&|^<>=!])=?|\\S|\n");

  /** Operands that lie at the edge of some rule. */
  private static final List<String> ODDITIES =
      List.of(
          ("_ nil iota true 0 -1 1.0 0.5 1i 'x' \"\" 1<<62 1<<63 1<<64 1e400 any comparable error"
                  + " bool byte uint64 float32 complex64 string struct{} struct{}{} [0]int [0]int{}"
                  + " [...]int{} []any{} map[any]any{} func() func(){} interface{~int} new make"
                  + " len cap append copy clear min panic recover print real main init")
              .split(" "));

  private static final int EDIT_BYTES = 5;
  private static final int MOST_EDITS = 4;

  private final SourceTarget compiler = new SourceTarget();
  private final List<List<String>> programs = new ArrayList<>();

  EditsTarget() throws IOException {
    for (byte[] source : compiler.seeds()) {
      programs.add(
          TOKEN
              .matcher(new String(source, UTF_8))
              .results()
              .map(MatchResult::group)
              .filter(token -> !token.startsWith("//"))
              .toList());
    }
  }

  @Override
  public List<byte[]> seeds() {
    Random random = new Random(1);
    List<byte[]> seeds = new ArrayList<>();
    for (int i = 0; i < programs.size(); i++) {
      byte[] seed = new byte[Short.BYTES + EDIT_BYTES];
      random.nextBytes(seed);
      seeds.add(ByteBuffer.wrap(seed).putShort((short) i).array());
    }
    return seeds;
  }

  @Override
  public boolean accepts(byte[] input) {
    if (input.length < Short.BYTES) {
      return false;
    }
    ByteBuffer choices = ByteBuffer.wrap(input);
    List<String> tokens = new ArrayList<>(programs.get(choices.getChar() % programs.size()));
    for (int i = 0; i < MOST_EDITS && choices.remaining() >= EDIT_BYTES; i++) {
      edit(tokens, choices.get() & 7, choices.getChar() % tokens.size(), choices.getChar());
    }
    String text = String.join(" ", tokens);
    try {
      return compiler.accepts(text.getBytes(UTF_8));
    } catch (RuntimeException e) {
      throw new AssertionError("the compiler failed on\n" + text, e);
    }
  }

  private static void edit(List<String> tokens, int kind, int place, int choice) {
    int operand = nextOperand(tokens, place);
    String other = tokens.get(nextOperand(tokens, choice % tokens.size()));
    switch (kind) {
      case 0, 1 -> tokens.set(operand, other);
      case 2, 3 -> tokens.set(operand, ODDITIES.get(choice % ODDITIES.size()));
      case 4 -> tokens.set(operand, wrap(tokens.get(operand), other, choice));
      case 5 -> tokens.set(place, tokens.get(choice % tokens.size()));
      case 6 -> line(tokens, place).replaceAll(token -> "");
      default -> line(tokens, place).addAll(List.copyOf(line(tokens, choice % tokens.size())));
    }
  }

  private static String wrap(String operand, String other, int choice) {
    String[] forms =
        "(@) *@ &@ -@ <-@ []@ @[#] #[@] @(#) #(@) @{} @.# @.(#) @[:] @,# @<<#".split(" ", -1);
    return forms[choice % forms.length].replace("#", other).replace("@", operand);
  }

  /** The first name or literal from a place on, or else the last token. */
  private static int nextOperand(List<String> tokens, int place) {
    int at = place;
    while (at < tokens.size() - 1 && !tokens.get(at).matches("[\\w\"'].*")) {
      at++;
    }
    return at;
  }

  /** A view of the line that holds a place, with its end. */
  private static List<String> line(List<String> tokens, int place) {
    int start = tokens.subList(0, place).lastIndexOf("\n") + 1;
    return tokens.subList(start, place + tokens.subList(place, tokens.size()).indexOf("\n") + 1);
  }
}
