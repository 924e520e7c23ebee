package dev.gmpgo.inspect.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import dev.gmpgo.vm.value.Values;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** A glimpse of a Go value, much as {@code %v} has it. It calls no method of the program's. */
final class ValueText {
  private static final int MOST_CHARS = 40;

  private final StringBuilder text = new StringBuilder();

  private ValueText() {}

  static String of(Type type, long word, @Nullable Object ref) {
    ValueText value = new ValueText();
    try {
      value.add(type, word, ref);
    } catch (RuntimeException odd) {
      return "?"; // Package unsafe has made it, or another goroutine is changing it.
    }
    String whole = value.text.toString();
    return whole.codePointCount(0, whole.length()) <= MOST_CHARS
        ? whole
        : whole.substring(0, whole.offsetByCodePoints(0, MOST_CHARS)) + "…";
  }

  private boolean isFull() {
    return text.length() > 2 * MOST_CHARS;
  }

  private void add(Type type, long word, @Nullable Object ref) {
    switch (type.kind) {
      case BOOL -> text.append(word != 0);
      case INT, INT8, INT16, INT32, INT64 -> text.append(word);
      case UINT, UINT8, UINT16, UINT32, UINT64, UINTPTR -> text.append(Long.toUnsignedString(word));
      case FLOAT32 -> addFloat(Float.toString((float) Double.longBitsToDouble(word)));
      case FLOAT64 -> addFloat(Double.toString(Double.longBitsToDouble(word)));
      case STRING -> addString(Str.orEmpty((Str) ref));
      case STRUCT -> addFields(type, (Struct) Values.orZero(ref, type));
      case ARRAY -> addElements(type.elem(), (Slice) Values.orZero(ref, type));
      case SLICE -> addElements(type.elem(), (Slice) ref);
      case COMPLEX64, COMPLEX128 -> text.append(type);
      default -> addReference(type, ref);
    }
  }

  private void addReference(Type type, @Nullable Object ref) {
    if (ref == null) {
      text.append("nil");
    } else if (ref instanceof Iface held) {
      add(held.type, held.word, held.ref);
    } else if (type.kind == TypeKind.POINTER && type.elem().isAggregate) {
      text.append('&');
      add(type.elem(), 0, ref);
    } else {
      text.append(type);
    }
  }

  private void addFloat(String java) {
    boolean isPlain = java.matches("-?[0-9.]+");
    text.append(isPlain ? new BigDecimal(java).stripTrailingZeros().toPlainString() : java);
  }

  private void addString(Str string) {
    int length = Math.min(string.length, 4 * MOST_CHARS);
    text.append('"');
    for (char c : new String(string.bytes, string.offset, length, UTF_8).toCharArray()) {
      switch (c) {
        case '"', '\\' -> text.append('\\').append(c);
        case '\n' -> text.append("\\n");
        case '\t' -> text.append("\\t");
        default -> text.append(Character.isISOControl(c) ? "\\x%02x".formatted((int) c) : c);
      }
    }
    text.append('"');
  }

  private void addFields(Type type, Struct struct) {
    text.append('{');
    for (int i = 0; i < type.fields().size() && !isFull(); i++) {
      Type field = type.fields().get(i).type();
      text.append(i == 0 ? "" : " ");
      if (field.isReference()) {
        add(field, 0, struct.getRef(i));
      } else {
        add(field, struct.getWord(i), null);
      }
    }
    text.append('}');
  }

  private void addElements(Type elem, @Nullable Slice slice) {
    text.append('[');
    for (int i = 0; i < Slice.len(slice) && !isFull(); i++) {
      text.append(i == 0 ? "" : " ");
      if (elem.kind == TypeKind.ARRAY) {
        text.append("[…]"); // Asking for a row could make it, which is a write.
      } else if (elem.isReference()) {
        add(elem, 0, Slice.getRef(slice, i));
      } else {
        add(elem, Slice.getWord(slice, i, elem.element), null);
      }
    }
    text.append(']');
  }
}
