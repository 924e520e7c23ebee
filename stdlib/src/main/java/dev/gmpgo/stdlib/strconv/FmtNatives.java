package dev.gmpgo.stdlib.strconv;

import dev.gmpgo.vm.bytecode.Extent;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Reads;
import dev.gmpgo.vm.natives.Writes;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Slices;
import dev.gmpgo.vm.value.Str;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The short cut of {@code fmt.Printf}: literal text, and integers and strings of the predeclared
 * types in fields of a simple width. Most formats are no more, and so have no Go code to warm up.
 *
 * <p>It declines whatever is not simple, and the Go code stays the whole of Printf. With every
 * directive declined, a program of 100,000 calls of {@code Sprintf("%s %5d: %d\n", ...)} took 0.89
 * s of CPU time and not 0.52 (medians of five). Such calls would also pass more polls, which would
 * change the seeded runs that traces and tokens stand for.
 */
public final class FmtNatives {
  /** Wider fields are left to the Go code, which has Go's limit. */
  private static final int WIDEST = 1000;

  private final Str format;
  private int at;
  private byte[] out;
  private int start;
  private int end;
  private int limit;

  private FmtNatives(Str format, Slice text) {
    this.format = format;
    out = text.bytes();
    start = text.offset;
    end = start + text.length;
    limit = start + text.capacity;
  }

  public static Slice appendPlain(
      Context context,
      @Writes(Extent.APPENDED) Slice text,
      @Nullable Str format,
      @Reads @Nullable Slice operands,
      int first) {
    FmtNatives printer = new FmtNatives(Str.orEmpty(format), text);
    int next = first;
    while (printer.copyLiteral()
        && next < Slice.len(operands)
        && Slice.getRef(operands, next) instanceof Iface operand
        && printer.directive(operand)) {
      next++;
    }
    context.setWord(1, printer.at);
    context.setWord(2, next);
    int start = printer.start;
    return new Slice(printer.out, start, printer.end - start, printer.limit - start);
  }

  /** Returns whether a percent sign follows. */
  private boolean copyLiteral() {
    int from = at;
    while (at < format.length && charAt(at) != '%') {
      at++;
    }
    put(format, from, at);
    return at < format.length;
  }

  /** Prints the directive in hand, or declines it and changes nothing. */
  private boolean directive(Iface operand) {
    int i = at + 1;
    byte flag = charAt(i) == '-' || charAt(i) == '0' ? charAt(i++) : (byte) ' ';
    int width = 0;
    for (; charAt(i) >= '0' && charAt(i) <= '9' && width <= WIDEST; i++) {
      width = 10 * width + charAt(i) - '0';
    }
    Str value = plainText(operand, charAt(i));
    if (value == null || width > WIDEST || (width > 0 && !isPaddedSimply(value, flag))) {
      return false;
    }
    int missing = Math.max(width - value.length, 0);
    fill(flag, flag == '-' ? 0 : missing);
    put(value, 0, value.length);
    fill((byte) ' ', flag == '-' ? missing : 0);
    at = i + 1;
    return true;
  }

  private static @Nullable Str plainText(Iface operand, byte verb) {
    if (operand.type.definition != null) {
      return null;
    }
    boolean decimal = verb == 'd' || verb == 'v';
    return switch (operand.type.kind) {
      case STRING -> verb == 's' || verb == 'v' ? Str.orEmpty((Str) operand.ref) : null;
      case INT, INT8, INT16, INT32, INT64 ->
          decimal ? StrconvNatives.formatDecimal(operand.word) : null;
      case UINT, UINT8, UINT16, UINT32, UINT64 ->
          decimal && operand.word >= 0 ? StrconvNatives.formatDecimal(operand.word) : null;
      default -> null;
    };
  }

  /** Whether each byte is a rune, and no sign must go before leading zeros. */
  private static boolean isPaddedSimply(Str value, byte flag) {
    for (int i = value.offset; i < value.end(); i++) {
      if (value.bytes[i] < 0 || (flag == '0' && value.bytes[i] == '-')) {
        return false;
      }
    }
    return true;
  }

  /** Zero past the end. */
  private byte charAt(int index) {
    return index < format.length ? format.bytes[format.offset + index] : 0;
  }

  private void put(Str text, int from, int to) {
    int place = extend(to - from);
    System.arraycopy(text.bytes, text.offset + from, out, place, to - from);
  }

  private void fill(byte filler, int count) {
    int place = extend(count);
    Arrays.fill(out, place, place + count, filler);
  }

  /** Returns where the new bytes go. */
  private int extend(int count) {
    if (count > limit - end) {
      Slice grown = Slices.extend(new Slice(out, start, end - start, limit - start), count, null);
      out = grown.bytes();
      start = 0;
      end = grown.length - count;
      limit = grown.capacity;
    }
    end += count;
    return end - count;
  }
}
