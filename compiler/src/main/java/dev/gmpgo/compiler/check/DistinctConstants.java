package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.constant.Constant;
import dev.gmpgo.compiler.constant.Constants;
import dev.gmpgo.compiler.types.Identity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Notices a constant that comes twice among the keys of a map literal or the cases of a switch. */
final class DistinctConstants {
  private final Map<Constant, List<Operand>> byValue = new HashMap<>();

  /** Adds a constant, and returns an earlier one of the same value and type, if there is one. */
  @Nullable Operand add(Operand x) {
    // A constant of a type parameter's type keeps the form that it was written in, as 1 or 1.0.
    Constant whole = Constants.isNumber(x.constant()) ? Constants.toInt(x.constant()) : null;
    Constant value = whole != null ? whole : x.constant();
    List<Operand> equal = byValue.get(value);
    if (equal == null) {
      equal = new ArrayList<>(1);
      byValue.put(value, equal);
    }
    for (Operand earlier : equal) {
      if (Identity.identical(earlier.type, x.type)) {
        return earlier;
      }
    }
    equal.add(x);
    return null;
  }
}
