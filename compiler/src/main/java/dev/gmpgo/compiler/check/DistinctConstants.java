package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.constant.Constant;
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
    List<Operand> equal = byValue.get(x.constant());
    if (equal == null) {
      equal = new ArrayList<>(1);
      byValue.put(x.constant(), equal);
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
