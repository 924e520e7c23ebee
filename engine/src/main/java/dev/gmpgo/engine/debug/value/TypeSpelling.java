package dev.gmpgo.engine.debug.value;

import dev.gmpgo.vm.bytecode.TypeDef;
import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.type.Field;
import dev.gmpgo.vm.type.Type;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes a type as Delve does, with the paths of packages where a program would print names. */
final class TypeSpelling {
  /** All but the last element of a path that has three or more. */
  private static final Pattern LONG_PATH = Pattern.compile("(?:[\\w.%@~-]+/){2,}");

  private static final Pattern ANONYMOUS = Pattern.compile("(?:struct|interface) \\{ |func\\(");

  private TypeSpelling() {}

  /** For a column of types. */
  static String whole(Type type) {
    TypeDef definition = type.definition;
    if (definition != null) {
      return qualified(definition.pkgPath(), definition.name());
    }
    return switch (type.kind) {
      case POINTER -> "*" + whole(type.elem());
      case SLICE -> "[]" + whole(type.elem());
      case ARRAY -> "[" + type.length() + "]" + whole(type.elem());
      case MAP -> "map[" + whole(type.key()) + "]" + whole(type.elem());
      case CHAN -> type.toString().replace(type.elem().toString(), whole(type.elem()));
      case FUNC -> function(type);
      case STRUCT -> struct(type.fields());
      default -> type.toString();
    };
  }

  /** For the start of a value. */
  static String brief(Type type) {
    String whole = whole(type);
    Matcher anonymous = ANONYMOUS.matcher(whole);
    return anonymous.find() || type.kind == TypeKind.CHAN
        ? whole
        : LONG_PATH.matcher(whole).replaceAll("").replace(",", ", ");
  }

  private static String function(Type type) {
    StringJoiner params = new StringJoiner(", ", "func(", ")");
    for (int i = 0; i < type.params().size(); i++) {
      Type param = type.params().get(i);
      boolean hasDots = type.isVariadic() && i == type.params().size() - 1;
      params.add(hasDots ? "..." + whole(param.elem()) : whole(param));
    }
    String results = String.join(", ", type.results().stream().map(TypeSpelling::whole).toList());
    return params
        + (type.results().size() > 1 ? " (" + results + ")" : (" " + results).stripTrailing());
  }

  private static String struct(List<Field> fields) {
    StringJoiner text = new StringJoiner("; ", "struct { ", " }").setEmptyValue("struct {}");
    for (Field field : fields) {
      String name = field.embedded() ? "" : qualified(field.pkgPath(), field.name()) + " ";
      text.add(name + whole(field.type()));
    }
    return text.toString();
  }

  private static String qualified(String path, String name) {
    return path.isEmpty() ? name : path + "." + name;
  }
}
