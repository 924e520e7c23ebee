package dev.gmpgo.compiler.types;

import dev.gmpgo.compiler.constant.StringConstant;
import dev.gmpgo.grammar.tree.Expr;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes types as Go's compiler does in its messages. */
public final class TypeStrings {
  private final StringBuilder out = new StringBuilder();
  private final @Nullable GoPackage home;

  private TypeStrings(@Nullable GoPackage home) {
    this.home = home;
  }

  /** The type, with names from packages other than {@code home} qualified. */
  public static String of(Type type, @Nullable GoPackage home) {
    TypeStrings writer = new TypeStrings(home);
    writer.type(type);
    return writer.out.toString();
  }

  /** A method's name and signature, such as {@code Read(p []byte) (int, error)}. */
  public static String of(FuncSymbol method, @Nullable GoPackage home) {
    TypeStrings writer = new TypeStrings(home);
    writer.method(method);
    return writer.out.toString();
  }

  private void type(Type type) {
    if (type instanceof BasicType t) {
      out.append(t.name());
    } else if (type instanceof TypeParam t) {
      out.append(t.symbol().name());
    } else if (type instanceof NamedType t) {
      named(t);
    } else if (type instanceof PointerType t) {
      prefixed("*", t.element());
    } else if (type instanceof SliceType t) {
      prefixed("[]", t.element());
    } else if (type instanceof ArrayType t) {
      out.append('[').append(t.length());
      prefixed("]", t.element());
    } else if (type instanceof MapType t) {
      prefixed("map[", t.key());
      prefixed("]", t.value());
    } else if (type instanceof ChanType t) {
      channel(t);
    } else if (type instanceof FuncType t) {
      out.append("func");
      signature(t);
    } else if (type instanceof StructType t) {
      struct(t);
    } else if (type instanceof InterfaceType t) {
      iface(t);
    } else if (type instanceof UnionType t) {
      String separator = "";
      for (Term term : t.terms()) {
        out.append(separator);
        prefixed(term.tilde() ? "~" : "", term.type());
        separator = " | ";
      }
    } else {
      list('(', ((TupleType) type).elements(), ')');
    }
  }

  private void prefixed(String prefix, Type type) {
    out.append(prefix);
    type(type);
  }

  private void list(char open, List<Type> types, char close) {
    out.append(open);
    for (int i = 0; i < types.size(); i++) {
      prefixed(i > 0 ? ", " : "", types.get(i));
    }
    out.append(close);
  }

  private void named(NamedType type) {
    TypeSymbol symbol = type.symbol();
    if (symbol.pkg() != home && symbol.pkg() != Universe.PACKAGE) {
      out.append(symbol.pkg().name()).append('.');
    }
    out.append(symbol.name());
    if (!type.typeArgs().isEmpty()) {
      list('[', type.typeArgs(), ']');
    } else if (!symbol.typeParams().isEmpty()) {
      out.append(typeParams(symbol.typeParams(), home));
    }
  }

  /** A type parameter list, such as {@code [K comparable, V any]}. */
  public static String typeParams(List<TypeParam> params, @Nullable GoPackage home) {
    StringBuilder text = new StringBuilder("[");
    for (int i = 0; i < params.size(); i++) {
      TypeParam param = params.get(i);
      boolean last = i == params.size() - 1;
      text.append(param.symbol().name());
      if (last || params.get(i + 1).constraint() != param.constraint()) {
        text.append(' ').append(of(param.constraint(), home));
      }
      text.append(last ? "]" : ", ");
    }
    return text.toString();
  }

  private void channel(ChanType type) {
    if (type.dir() != Expr.ChanDir.BOTH) {
      prefixed(type.dir() == Expr.ChanDir.SEND ? "chan<- " : "<-chan ", type.element());
    } else if (type.element() instanceof ChanType inner && inner.dir() == Expr.ChanDir.RECEIVE) {
      prefixed("chan (", inner);
      out.append(')');
    } else {
      prefixed("chan ", type.element());
    }
  }

  private void struct(StructType type) {
    out.append("struct{");
    String separator = "";
    for (StructField field : type.fields()) {
      out.append(separator).append(field.embedded() ? "" : field.name());
      prefixed(field.embedded() ? "" : " ", field.type());
      if (!field.tag().isEmpty()) {
        out.append(' ').append(StringConstant.quote(field.tag()));
      }
      separator = "; ";
    }
    out.append('}');
  }

  private void iface(InterfaceType type) {
    if (type == Universe.ANY) {
      out.append("any");
    } else if (type == Universe.COMPARABLE.underlying()) {
      out.append("interface{comparable}");
    } else if (type.isImplicit()) {
      type(type.embedded().get(0));
    } else {
      out.append("interface{");
      String separator = "";
      for (FuncSymbol method : type.declaredMethods()) {
        out.append(separator);
        method(method);
        separator = "; ";
      }
      for (Type embedded : type.embedded()) {
        prefixed(separator, embedded);
        separator = "; ";
      }
      out.append('}');
    }
  }

  private void method(FuncSymbol method) {
    out.append(method.name());
    if (method.type() instanceof FuncType signature) {
      signature(signature);
    }
  }

  private void signature(FuncType type) {
    int firstResult = type.params().size();
    variables(type, type.params(), 0, type.isVariadic());
    if (type.results().size() == 1 && type.name(firstResult).isEmpty()) {
      prefixed(" ", type.results().get(0));
    } else if (!type.results().isEmpty()) {
      out.append(' ');
      variables(type, type.results(), firstResult, false);
    }
  }

  private void variables(FuncType owner, List<Type> types, int firstName, boolean variadic) {
    out.append('(');
    for (int i = 0; i < types.size(); i++) {
      String name = owner.name(firstName + i);
      out.append(i > 0 ? ", " : "").append(name).append(name.isEmpty() ? "" : " ");
      if (variadic && i == types.size() - 1 && types.get(i) instanceof SliceType slice) {
        prefixed("...", slice.element());
      } else {
        type(types.get(i));
      }
    }
    out.append(')');
  }
}
