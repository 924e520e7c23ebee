package dev.gmpgo.engine.debug.value;

import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.type.Field;
import dev.gmpgo.vm.value.Complex;
import dev.gmpgo.vm.value.Runes;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;

/** Writes a value on one line. The depth and the lengths are bounded, so the text is too. */
final class Spelling {
  static final int MOST_ELEMENTS = 64;
  static final int MOST_STRING_BYTES = 512;

  /** Structs and maps that lie inside more than this many others are left out. */
  private static final int DEEPEST = 1;

  /** As in Delve, slices and arrays are not. But they too may form a ring, or be vast. */
  private static final int DEEPEST_ELEMENTS = 8;

  private static final int LONGEST_TEXT = 1 << 16;

  /** Pointers and interfaces do not count towards that, but may form a ring by themselves. */
  private static final int MOST_HOPS = 6;

  private final StringBuilder out = new StringBuilder();
  private final Locks locks;
  private final Variables variables;
  private int hops;

  private Spelling(Locks locks, Variables variables) {
    this.variables = variables;
    this.locks = locks;
  }

  static String of(Value value, Locks locks, Variables variables) {
    Spelling spelling = new Spelling(locks, variables);
    spelling.value(value, 0, true);
    return spelling.out.toString();
  }

  /** An interface's type comes with that of what it holds. */
  static String typeOf(Value value) {
    return value.kind() == TypeKind.INTERFACE && value.ref() != null
        ? TypeSpelling.whole(value.type()) + "(" + TypeSpelling.whole(value.held().type()) + ")"
        : TypeSpelling.whole(value.type());
  }

  static String real(double number, boolean isSingle) {
    if (Double.isNaN(number) || Double.isInfinite(number)) {
      return Double.isNaN(number) ? "NaN" : number > 0 ? "+Inf" : "-Inf";
    }
    BigDecimal exact = new BigDecimal(number);
    for (int digits = 1; ; digits++) {
      BigDecimal rounded = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
      if (isSingle ? rounded.floatValue() == (float) number : rounded.doubleValue() == number) {
        return rounded.stripTrailingZeros().toPlainString();
      }
    }
  }

  /** As {@code %q} does, for so many of its bytes. */
  static String quote(Str text, int mostBytes) {
    int length = Math.min(text.length, mostBytes);
    Str shown = Str.slice(text, 0, length);
    StringBuilder quoted = new StringBuilder("\"");
    for (int at = 0, width; at < length; at += width) {
      long decoded = Runes.decode(shown, at);
      int rune = (int) decoded;
      width = (int) (decoded >>> Integer.SIZE);
      int escape = "\007\b\f\n\r\t\013\\\"".indexOf(rune);
      if (escape >= 0) {
        quoted.append('\\').append("abfnrtv\\\"".charAt(escape));
      } else if (width == 1 && (rune < ' ' || rune > '~')) {
        quoted.append(String.format("\\x%02x", Str.index(shown, at)));
      } else if (isPrintable(rune)) {
        quoted.appendCodePoint(rune);
      } else {
        quoted.append(String.format(rune > 0xffff ? "\\U%08x" : "\\u%04x", rune));
      }
    }
    return quoted + (length < text.length ? "...+" + (text.length - length) + " more\"" : "\"");
  }

  private static boolean isPrintable(int rune) {
    return switch (Character.getType(rune)) {
      case Character.CONTROL, Character.FORMAT, Character.PRIVATE_USE, Character.UNASSIGNED ->
          false;
      default -> rune == ' ' || !Character.isSpaceChar(rune);
    };
  }

  private void value(Value value, int depth, boolean withType) {
    String prefix = withType ? type(value, depth) + " " : "";
    Object ref = value.ref();
    switch (value.kind()) {
      case BOOL -> out.append(value.word() != 0);
      case FLOAT32, FLOAT64 -> out.append(real(value.real(), value.kind() == TypeKind.FLOAT32));
      case COMPLEX64, COMPLEX128 -> {
        boolean isSingle = value.kind() == TypeKind.COMPLEX64;
        out.append('(').append(real(Complex.real((Complex) ref), isSingle));
        out.append(" + ").append(real(Complex.imag((Complex) ref), isSingle)).append("i)");
      }
      case STRING -> out.append(quote(Str.orEmpty((Str) ref), MOST_STRING_BYTES));
      case FUNC -> out.append(ref instanceof Closure f ? nameOf(f.function) : "nil");
      case UNSAFE_POINTER ->
          out.append(
              value.isUntyped()
                  ? "nil"
                  : ref == null ? "unsafe.Pointer(0x0)" : "unsafe.Pointer(...)");
      case CHAN ->
          out.append(type(value, depth))
              .append(ref == null ? " nil" : " " + value.length() + "/" + Chan.cap((Chan) ref));
      case POINTER, INTERFACE -> {
        if (ref == null) {
          out.append(value.kind() == TypeKind.POINTER && !withType ? "*" : prefix).append("nil");
        } else {
          follow(value, depth, withType);
        }
      }
      case SLICE -> {
        if (withType) {
          out.append(prefix).append("len: ").append(value.length());
          out.append(", cap: ").append(Slice.cap((Slice) ref)).append(", ");
        }
        elements(value, depth);
      }
      case ARRAY -> {
        out.append(prefix);
        elements(value, depth);
      }
      case MAP -> {
        out.append(prefix);
        entries(value, depth);
      }
      case STRUCT -> {
        String instant = Instants.isTime(value.type()) ? Instants.of(value) : null;
        out.append(instant == null ? prefix : "time.Time(" + instant + ")");
        fields(value, depth);
      }
      default -> {
        String digits =
            value.isSigned() ? Long.toString(value.word()) : Long.toUnsignedString(value.word());
        String name = variables.constantFor(value);
        out.append(name == null ? digits : name + " (" + digits + ")");
      }
    }
  }

  private static String type(Value value, int depth) {
    return depth == 0 ? TypeSpelling.brief(value.type()) : TypeSpelling.whole(value.type());
  }

  /** A method value keeps the name of its wrapper, which says that it has a receiver. */
  private static String nameOf(Function function) {
    return Call.nameOf(function.name().endsWith("-fm") ? function : function.unwrapped());
  }

  private void follow(Value value, int depth, boolean withType) {
    if (hops == MOST_HOPS) {
      out.append("...");
      return;
    }
    hops++;
    if (value.kind() == TypeKind.POINTER) {
      out.append('*');
      value(value.pointee(), depth, withType);
    } else {
      out.append(withType ? typeOf(value) + " " : "");
      value(value.held(), depth, !withType);
    }
    hops--;
  }

  private void elements(Value value, int depth) {
    if (value.ref() == null) {
      out.append("nil");
      return;
    }
    int shown =
        depth > DEEPEST_ELEMENTS || out.length() > LONGEST_TEXT
            ? 0
            : Math.min(value.length(), MOST_ELEMENTS);
    out.append('[');
    for (int i = 0; i < shown; i++) {
      out.append(i == 0 ? "" : ",");
      value(value.element(i), depth + 1, false);
    }
    rest(value, shown, ",");
  }

  private void entries(Value map, int depth) {
    if (map.ref() == null) {
      out.append("nil");
      return;
    }
    List<Integer> entries = map.entries(0, depth > DEEPEST ? 0 : MOST_ELEMENTS);
    out.append('[');
    for (int entry : entries) {
      value(map.keyAt(entry), depth + 1, false);
      out.append(": ");
      value(map.valueAt(entry), depth + 1, false);
      out.append(", ");
    }
    rest(map, entries.size(), "");
  }

  private void rest(Value value, int shown, String separator) {
    int left = value.length() - shown;
    out.append(left == 0 ? "" : shown == 0 ? "..." : separator + "...+" + left + " more")
        .append(']');
  }

  private void fields(Value struct, int depth) {
    List<Field> fields = struct.type().fields();
    out.append('{');
    if (Locks.isMutex(struct.type())) {
      List<G> holders = locks.holders(struct);
      out.append(holders.isEmpty() ? "unlocked" : "held by " + Locks.names(holders));
    } else if (depth > DEEPEST && !fields.isEmpty()) {
      out.append("...");
    } else {
      for (int i = 0; i < fields.size(); i++) {
        out.append(i == 0 ? "" : ", ").append(fields.get(i).name()).append(": ");
        value(struct.field(i), depth + 1, true);
      }
    }
    out.append('}');
  }
}
