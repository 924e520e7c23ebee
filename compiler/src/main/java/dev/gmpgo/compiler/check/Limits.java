package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.ArrayType;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.ChanType;
import dev.gmpgo.compiler.types.Sizes;
import dev.gmpgo.compiler.types.StructType;
import dev.gmpgo.compiler.types.Structure;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.grammar.tree.Expr;

/** Refuses the types that are too large for Go's compiler, or for gmpgo. */
final class Limits {
  private static final long ADDRESS_SPACE_BYTES = 1L << 50;
  private static final long CHANNEL_ELEMENT_BYTES = 1 << 16;

  /** A shorter array is only too large if its element is enormous. */
  private static final long LONG_ARRAY = 1 << 10;

  /** Aliases and inference can double a type at each line, and every pass walks types whole. */
  private static final int TYPE_PARTS = 100_000;

  /** A struct is a JVM class, some of whose methods have a few bytes for every field. */
  private static final int STRUCT_FIELDS = 3000;

  private final Env env;

  Limits(Env env) {
    this.env = env;
  }

  /** Whether a type argument or an alias can be written out within the limit; if not, says so. */
  boolean canSpell(int pos, Type type) {
    if (env.unit.isTrusted() || remainingAfter(type, TYPE_PARTS) >= 0) {
      return true;
    }
    env.error(
        pos, "type has more than %s parts when written out, which is gmpgo's limit", TYPE_PARTS);
    return false;
  }

  private static int remainingAfter(Type type, int allowance) {
    int remaining = allowance - 1;
    for (Type part : Structure.parts(type)) {
      remaining = remaining < 0 ? remaining : remainingAfter(part, remaining);
    }
    return remaining;
  }

  StructType struct(Expr at, StructType type) {
    if (type.fields().size() > STRUCT_FIELDS) {
      env.error(at, "struct has more than %s fields, which is gmpgo's limit", STRUCT_FIELDS);
    }
    return type;
  }

  Type array(Expr at, ArrayType type) {
    if (type.length() >= LONG_ARRAY) {
      require(at, type, ADDRESS_SPACE_BYTES, "type %s larger than address space", type);
    }
    return type;
  }

  Type channel(Expr at, ChanType type) {
    if (!(type.element() instanceof BasicType)) {
      require(at, type.element(), CHANNEL_ELEMENT_BYTES, "channel element type too large (>64kB)");
    }
    return type;
  }

  private void require(Expr at, Type type, long limit, String template, Object... args) {
    env.unit.later(
        new Runnable() {
          @Override
          public void run() {
            env.unit.recursiveTypes().check(type);
            if (Sizes.sizeOf(type) >= limit) {
              env.lateError(at, template, args);
            }
          }
        });
  }
}
