package dev.gmpgo.grammar.tree;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes an expression as Go's error messages quote it: on one line, with bodies left out. */
public final class Printer implements Expr.Visitor<StringBuilder> {
  private final StringBuilder out = new StringBuilder();

  private Printer() {}

  public static String text(Expr e) {
    return e.accept(new Printer()).toString();
  }

  /** The expressions with commas between them. */
  public static String text(List<Expr> list) {
    return new Printer().list(list).out.toString();
  }

  private Printer add(String text) {
    out.append(text);
    return this;
  }

  private Printer add(@Nullable Expr e) {
    if (e != null) {
      e.accept(this);
    }
    return this;
  }

  private Printer list(List<Expr> list) {
    for (int i = 0; i < list.size(); i++) {
      add(i > 0 ? ", " : "").add(list.get(i));
    }
    return this;
  }

  private Printer fields(List<Field> fields, String separator) {
    for (int i = 0; i < fields.size(); i++) {
      Field field = fields.get(i);
      boolean isLast = i + 1 == fields.size();
      if (!isLast && fields.get(i + 1).type() == field.type()) {
        add(field.name()).add(", ");
      } else {
        add(field.name()).add(field.name() == null ? "" : " ").add(field.type());
        add(field.tag() == null ? "" : " ").add(field.tag()).add(isLast ? "" : separator);
      }
    }
    return this;
  }

  private Printer signature(Expr.FuncType type) {
    add("(").fields(type.params(), ", ").add(")");
    List<Field> results = type.results();
    if (results.size() == 1 && results.get(0).name() == null) {
      return add(" ").add(results.get(0).type());
    }
    return results.isEmpty() ? this : add(" (").fields(results, ", ").add(")");
  }

  @Override
  public StringBuilder name(Expr.Name e) {
    return add(e.id()).out;
  }

  @Override
  public StringBuilder literal(Expr.Literal e) {
    return add(e.text()).out;
  }

  @Override
  public StringBuilder composite(Expr.Composite e) {
    return add(e.type()).add(e.elements().isEmpty() ? "{}" : "{…}").out;
  }

  @Override
  public StringBuilder keyValue(Expr.KeyValue e) {
    return add(e.key()).add(": ").add(e.value()).out;
  }

  @Override
  public StringBuilder funcLit(Expr.FuncLit e) {
    return add(e.type()).add(e.body().statements().isEmpty() ? " {}" : " {…}").out;
  }

  @Override
  public StringBuilder paren(Expr.Paren e) {
    return add("(").add(e.inner()).add(")").out;
  }

  @Override
  public StringBuilder selector(Expr.Selector e) {
    return add(e.operand()).add(".").add(e.name()).out;
  }

  @Override
  public StringBuilder index(Expr.Index e) {
    return add(e.operand()).add("[").list(e.indices()).add("]").out;
  }

  @Override
  public StringBuilder slice(Expr.Slice e) {
    add(e.operand()).add("[").add(e.low()).add(":").add(e.high());
    return add(e.max() == null ? "" : ":").add(e.max()).add("]").out;
  }

  @Override
  public StringBuilder assertion(Expr.Assert e) {
    return add(e.operand()).add(".(").add(e.type()).add(")").out;
  }

  @Override
  public StringBuilder call(Expr.Call e) {
    return add(e.function()).add("(").list(e.args()).add(e.hasDots() ? "...)" : ")").out;
  }

  @Override
  public StringBuilder unary(Expr.Unary e) {
    return add(e.op().symbol()).add(e.operand()).out;
  }

  @Override
  public StringBuilder binary(Expr.Binary e) {
    Deque<Expr.Binary> chain = new ArrayDeque<>();
    Expr first = e;
    while (first instanceof Expr.Binary link) {
      chain.push(link);
      first = link.left();
    }
    add(first);
    for (Expr.Binary link : chain) {
      add(" ").add(link.op().symbol()).add(" ").add(link.right());
    }
    return out;
  }

  @Override
  public StringBuilder arrayType(Expr.ArrayType e) {
    return add(e.length() == null ? "[..." : "[").add(e.length()).add("]").add(e.element()).out;
  }

  @Override
  public StringBuilder sliceType(Expr.SliceType e) {
    return add("[]").add(e.element()).out;
  }

  @Override
  public StringBuilder dotsType(Expr.DotsType e) {
    return add("...").add(e.element()).out;
  }

  @Override
  public StringBuilder structType(Expr.StructType e) {
    return add("struct{").fields(e.fields(), "; ").add("}").out;
  }

  @Override
  public StringBuilder interfaceType(Expr.InterfaceType e) {
    add("interface{");
    for (int i = 0; i < e.elements().size(); i++) {
      Field element = e.elements().get(i);
      add(i > 0 ? "; " : "").add(element.name());
      if (element.name() != null && element.type() instanceof Expr.FuncType method) {
        signature(method);
      } else {
        add(element.type());
      }
    }
    return add("}").out;
  }

  @Override
  public StringBuilder funcType(Expr.FuncType e) {
    return add("func").signature(e).out;
  }

  @Override
  public StringBuilder mapType(Expr.MapType e) {
    return add("map[").add(e.key()).add("]").add(e.value()).out;
  }

  @Override
  public StringBuilder chanType(Expr.ChanType e) {
    String keyword =
        switch (e.dir()) {
          case BOTH -> "chan ";
          case SEND -> "chan<- ";
          case RECEIVE -> "<-chan ";
        };
    return add(keyword).add(e.element()).out;
  }
}
