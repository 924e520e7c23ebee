package dev.gmpgo.compiler.lower;

import java.util.HashMap;
import java.util.Map;

/** A function's symbol and its name in tracebacks, from which those of its closures follow. */
final class FunctionName {
  final String symbol;
  final String printed;
  private final Map<String, Integer> counts = new HashMap<>();
  private boolean isLiteral;

  FunctionName(String symbol, String printed) {
    this.symbol = symbol;
    this.printed = printed;
  }

  FunctionName plus(String suffix) {
    return new FunctionName(symbol + suffix, printed + suffix);
  }

  /** The next of the closures whose names have this suffix and then a number. */
  FunctionName next(String suffix) {
    String series = suffix.endsWith("wrap") ? "wrap" : suffix; // Go counts go's with defer's.
    int number = counts.getOrDefault(series, 0) + 1;
    counts.put(series, number);
    return plus(suffix + number);
  }

  FunctionName nextLiteral() {
    FunctionName name = next(isLiteral ? "." : ".func");
    name.isLiteral = true;
    return name;
  }
}
