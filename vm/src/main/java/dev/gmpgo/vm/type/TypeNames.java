package dev.gmpgo.vm.type;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.vm.bytecode.TypeDef;
import dev.gmpgo.vm.bytecode.TypeDesc.Direction;
import dev.gmpgo.vm.bytecode.TypeKind;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Writes a type as Go's run time does. */
final class TypeNames {
  private static final int UNPRINTABLE_CATEGORIES =
      1 << Character.UNASSIGNED
          | 1 << Character.CONTROL
          | 1 << Character.FORMAT
          | 1 << Character.PRIVATE_USE
          | 1 << Character.SPACE_SEPARATOR
          | 1 << Character.LINE_SEPARATOR
          | 1 << Character.PARAGRAPH_SEPARATOR;

  private TypeNames() {}

  static String of(Type type) {
    TypeDef definition = type.definition;
    if (definition != null) {
      String pkg = definition.pkgName();
      return pkg.isEmpty() ? definition.name() : pkg + "." + definition.name();
    }
    return switch (type.kind) {
      case POINTER -> "*" + type.elem();
      case SLICE -> "[]" + type.elem();
      case ARRAY -> "[" + type.length() + "]" + type.elem();
      case MAP -> "map[" + type.key() + "]" + type.elem();
      case CHAN -> channel(type);
      case FUNC -> "func" + signature(type);
      case STRUCT -> struct(type);
      case INTERFACE -> methods(type);
      default -> type.kind.goName;
    };
  }

  private static String channel(Type type) {
    Type elem = type.elem();
    if (type.direction() != Direction.BOTH) {
      return (type.direction() == Direction.SEND ? "chan<- " : "<-chan ") + elem;
    }
    boolean arrowWouldBindLeft =
        elem.kind == TypeKind.CHAN
            && elem.definition == null
            && elem.direction() == Direction.RECEIVE;
    return arrowWouldBindLeft ? "chan (" + elem + ")" : "chan " + elem;
  }

  private static String signature(Type type) {
    List<String> params = names(type.params());
    if (type.isVariadic()) {
      int last = params.size() - 1;
      params.set(last, "..." + type.params().get(last).elem());
    }
    String head = "(" + String.join(", ", params) + ")";
    List<String> results = names(type.results());
    return switch (results.size()) {
      case 0 -> head;
      case 1 -> head + " " + results.get(0);
      default -> head + " (" + String.join(", ", results) + ")";
    };
  }

  private static String struct(Type type) {
    List<String> fields = new ArrayList<>();
    for (Field field : type.fields()) {
      String name = field.embedded() ? "" : field.name() + " ";
      fields.add(name + field.type() + (field.tag().isEmpty() ? "" : " " + quoted(field.tag())));
    }
    return braced("struct", fields);
  }

  private static String methods(Type type) {
    List<String> methods = new ArrayList<>();
    for (Method method : type.methods()) {
      String pkg = method.pkgName();
      methods.add((pkg.isEmpty() ? "" : pkg + ".") + method.name + signature(method.type()));
    }
    return braced("interface", methods);
  }

  private static String braced(String keyword, List<String> members) {
    return keyword + (members.isEmpty() ? " {}" : " { " + String.join("; ", members) + " }");
  }

  private static List<String> names(List<Type> types) {
    List<String> names = new ArrayList<>();
    for (Type type : types) {
      names.add(type.toString());
    }
    return names;
  }

  /** As {@code strconv.Quote} does. */
  private static String quoted(String tagBytes) {
    StringBuilder out = new StringBuilder("\"");
    ByteBuffer bytes = ByteBuffer.wrap(tagBytes.getBytes(ISO_8859_1));
    CharBuffer decoded = CharBuffer.allocate(tagBytes.length());
    while (bytes.hasRemaining()) {
      UTF_8.newDecoder().decode(bytes, decoded.clear(), true);
      decoded.flip().codePoints().forEach(rune -> appendRune(out, rune));
      if (bytes.hasRemaining()) {
        out.append("\\x").append(HexFormat.of().toHexDigits(bytes.get()));
      }
    }
    return out.append('"').toString();
  }

  private static void appendRune(StringBuilder out, int rune) {
    int escape = "\"\\\007\b\f\n\r\t\013".indexOf(rune);
    if (escape >= 0) {
      out.append('\\').append("\"\\abfnrtv".charAt(escape));
    } else if (rune == ' ' || (UNPRINTABLE_CATEGORIES >> Character.getType(rune) & 1) == 0) {
      out.appendCodePoint(rune);
    } else {
      int digits = rune < 0x80 ? 2 : rune < 0x10000 ? 4 : 8;
      out.append(digits == 2 ? "\\x" : digits == 4 ? "\\u" : "\\U");
      out.append(HexFormat.of().toHexDigits(rune, digits));
    }
  }
}
