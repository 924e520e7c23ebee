package dev.gmpgo.vm.bytecode;

import java.util.List;

/** Writes constants as text, for listings and as keys: different constants never spell alike. */
final class Spelling {
  private final StringBuilder out = new StringBuilder();

  private Spelling() {}

  static String of(Constant constant) {
    Spelling spelling = new Spelling();
    spelling.constant(constant);
    return spelling.out.toString();
  }

  private void constant(Constant constant) {
    if (constant instanceof Constant.Word word) {
      out.append(word.value());
    } else if (constant instanceof Constant.Real real) {
      out.append(real.value());
    } else if (constant instanceof Constant.Text text) {
      quoted(text.bytes());
    } else if (constant instanceof Constant.Type type) {
      type(type.type());
    } else if (constant instanceof Constant.Shape shape) {
      out.append('{').append(shape.kinds()).append('}');
    } else if (constant instanceof Constant.Global global) {
      out.append('&').append(global.symbol());
    } else if (constant instanceof Constant.Callee callee) {
      out.append(callee.symbol()).append(' ').append(callee.signature());
    } else if (constant instanceof Constant.Indirect indirect) {
      out.append(indirect.signature());
    } else if (constant instanceof Constant.Selector selector) {
      out.append('.');
      name(selector.pkgPath(), selector.name());
      out.append(' ').append(selector.signature());
      if (selector.type() != null) {
        out.append(' ');
        type(selector.type());
      }
    }
  }

  private void type(TypeDesc type) {
    if (type instanceof TypeDesc.Basic basic) {
      out.append(basic.kind().goName);
    } else if (type instanceof TypeDesc.Named named) {
      out.append(named.symbol());
    } else if (type instanceof TypeDesc.Pointer pointer) {
      out.append('*');
      type(pointer.elem());
    } else if (type instanceof TypeDesc.Slice slice) {
      out.append("[]");
      type(slice.elem());
    } else if (type instanceof TypeDesc.Array array) {
      out.append('[').append(array.length()).append(']');
      type(array.elem());
    } else if (type instanceof TypeDesc.Map map) {
      out.append("map[");
      type(map.key());
      out.append(']');
      type(map.elem());
    } else if (type instanceof TypeDesc.Chan chan) {
      out.append(chan.direction() == TypeDesc.Direction.RECEIVE ? "<-chan" : "chan");
      out.append(chan.direction() == TypeDesc.Direction.SEND ? "<-" : "");
      list(List.of(chan.elem()));
    } else if (type instanceof TypeDesc.Func func) {
      out.append(func.variadic() ? "func..." : "func");
      list(func.params());
      list(func.results());
    } else if (type instanceof TypeDesc.Struct struct) {
      fields(struct.fields());
    } else if (type instanceof TypeDesc.Interface iface) {
      out.append("interface{");
      for (TypeDesc.Method method : iface.methods()) {
        name(method.pkgPath(), method.name());
        out.append(' ');
        type(method.type());
        out.append(';');
      }
      out.append('}');
    }
  }

  private void fields(List<TypeDesc.Field> fields) {
    out.append("struct{");
    for (TypeDesc.Field field : fields) {
      name(field.pkgPath(), field.name());
      out.append(field.embedded() ? '=' : ' ');
      type(field.type());
      if (!field.tag().isEmpty()) {
        quoted(field.tag());
      }
      out.append(';');
    }
    out.append('}');
  }

  private void list(List<TypeDesc> types) {
    out.append('(');
    for (int i = 0; i < types.size(); i++) {
      out.append(i == 0 ? "" : ", ");
      type(types.get(i));
    }
    out.append(')');
  }

  private void name(String pkgPath, String name) {
    out.append(pkgPath).append(pkgPath.isEmpty() ? "" : ".").append(name);
  }

  private void quoted(String bytes) {
    out.append('"');
    for (int i = 0; i < bytes.length(); i++) {
      char c = bytes.charAt(i);
      if (c < ' ' || c > '~' || c == '"' || c == '\\') {
        out.append(c < 16 ? "\\x0" : "\\x").append(Integer.toHexString(c));
      } else {
        out.append(c);
      }
    }
    out.append('"');
  }
}
