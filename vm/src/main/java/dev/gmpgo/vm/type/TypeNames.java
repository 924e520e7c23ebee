package dev.gmpgo.vm.type;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.vm.bytecode.TypeDef;
import dev.gmpgo.vm.bytecode.TypeDesc.Direction;
import dev.gmpgo.vm.bytecode.TypeKind;
import java.util.ArrayList;
import java.util.List;

/** Writes a type as Go's run time does. */
final class TypeNames {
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
      String name = field.embedded() ? aliasPrefix(field) : field.name() + " ";
      fields.add(name + field.type() + (field.tag().isEmpty() ? "" : " " + quoted(field.tag())));
    }
    return braced("struct", fields);
  }

  /** An embedded field shows its name only where that is not the name of its type. */
  private static String aliasPrefix(Field field) {
    Type type = field.type().kind == TypeKind.POINTER ? field.type().elem() : field.type();
    boolean ownName = type.name().equals(field.name()) && type.definition != null;
    return ownName ? "" : field.name() + " = ";
  }

  private static String methods(Type type) {
    List<String> methods = new ArrayList<>();
    for (Method method : type.methods()) {
      String pkg = method.pkgPath.substring(method.pkgPath.lastIndexOf('/') + 1);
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

  private static String quoted(String tagBytes) {
    String tag = new String(tagBytes.getBytes(ISO_8859_1), UTF_8);
    StringBuilder out = new StringBuilder("\"");
    for (int i = 0; i < tag.length(); i++) {
      char c = tag.charAt(i);
      int escape = "\"\\\007\b\f\n\r\t\013".indexOf(c);
      if (escape >= 0) {
        out.append('\\').append("\"\\abfnrtv".charAt(escape));
      } else if (c < ' ' || c == 0x7f) {
        out.append(c < 16 ? "\\x0" : "\\x").append(Integer.toHexString(c));
      } else {
        out.append(c);
      }
    }
    return out.append('"').toString();
  }
}
