package dev.gmpgo.grammar;

import dev.gmpgo.grammar.GoParser.ArgumentsContext;
import dev.gmpgo.grammar.GoParser.ExpressionContext;
import dev.gmpgo.grammar.GoParser.ExpressionListContext;
import dev.gmpgo.grammar.GoParser.IndexContext;
import dev.gmpgo.grammar.GoParser.KeyedElementContext;
import dev.gmpgo.grammar.GoParser.LiteralValueContext;
import dev.gmpgo.grammar.GoParser.OperandContext;
import dev.gmpgo.grammar.GoParser.SlicingContext;
import dev.gmpgo.grammar.GoParser.SuffixContext;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Node;
import dev.gmpgo.grammar.tree.Printer;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Builds expressions, applying the precedence that the grammar leaves out. */
final class ExprBuilder {
  private final TreeBuilder tree;

  ExprBuilder(TreeBuilder tree) {
    this.tree = tree;
  }

  List<Expr> list(@Nullable ExpressionListContext list) {
    return list == null ? List.of() : all(list.items);
  }

  private List<Expr> all(List<ExpressionContext> items) {
    List<Expr> built = new ArrayList<>(items.size());
    for (int i = 0; i < items.size(); i++) {
      built.add(expression(items.get(i)));
    }
    return built;
  }

  private @Nullable Expr optional(@Nullable ExpressionContext expression) {
    return expression == null ? null : expression(expression);
  }

  Expr expression(ExpressionContext expression) {
    Expr right = operand(expression.first, expression.first.suffixes.size());
    int count = expression.ops.size();
    if (count == 0) {
      return right;
    }
    // Operators that still lack their right operand, binding ever tighter, with their left ones.
    List<Token> pending = new ArrayList<>();
    List<Expr> lefts = new ArrayList<>();
    for (int i = 0; i <= count; i++) {
      int precedence = i < count ? GoToken.operator(expression.ops.get(i)).precedence() : 0;
      for (int top = pending.size() - 1;
          top >= 0 && GoToken.operator(pending.get(top)).precedence() >= precedence;
          top--) {
        Token op = pending.remove(top);
        right = new Expr.Binary(op.getStartIndex(), GoToken.operator(op), lefts.remove(top), right);
      }
      if (i < count) {
        pending.add(expression.ops.get(i));
        lefts.add(right);
        OperandContext next = expression.rest.get(i);
        right = operand(next, next.suffixes.size());
      }
    }
    return right;
  }

  /** Returns the {@code x} of {@code x.(type)}, or null for any other expression. */
  @Nullable Expr guardedOperand(ExpressionContext expression) {
    OperandContext operand = expression.first;
    int last = operand.suffixes.size() - 1;
    boolean isGuard =
        last >= 0
            && operand.suffixes.get(last).guard != null
            && operand.prefixes.isEmpty()
            && expression.ops.isEmpty();
    return isGuard ? operand(operand, last) : null;
  }

  private Expr operand(OperandContext operand, int suffixCount) {
    if (operand.prefixes.size() + suffixCount > Syntax.MAX_NESTING) {
      throw tree.errors.fatal(TreeBuilder.start(operand), Syntax.TOO_DEEP);
    }
    Expr built = primary(operand);
    for (int i = 0; i < suffixCount; i++) {
      built = suffix(built, operand.suffixes.get(i));
    }
    for (int i = operand.prefixes.size() - 1; i >= 0; i--) {
      Token op = operand.prefixes.get(i);
      built =
          op.getType() == GoParser.ARROW && built instanceof Expr.ChanType channel
              ? receiveOnly(op.getStartIndex(), channel)
              : new Expr.Unary(op.getStartIndex(), GoToken.operator(op), built);
    }
    return built;
  }

  private Expr primary(OperandContext operand) {
    if (operand.atom != null) {
      return operand.atom.getType() == GoParser.NAME
          ? TreeBuilder.name(operand.atom)
          : TreeBuilder.literal(operand.atom);
    }
    if (operand.inner != null) {
      return new Expr.Paren(operand.paren.getStartIndex(), expression(operand.inner));
    }
    if (operand.literal != null) {
      return tree.types.literal(operand.literal);
    }
    Expr.FuncType type =
        tree.types.plainSignature(operand.func.getStartIndex(), operand.sig, "function type");
    return operand.body == null
        ? type
        : new Expr.FuncLit(type.pos(), type, tree.stmts.block(operand.body));
  }

  /**
   * Gives a leading arrow to the channel type after it. In {@code <-chan<- chan T} the second arrow
   * then moves on to the second {@code chan}.
   */
  private Expr receiveOnly(int pos, Expr.ChanType channel) {
    Expr element = channel.element();
    if (channel.dir() == Expr.ChanDir.RECEIVE) {
      tree.errors.syntax(channel.pos(), "unexpected <-, expected chan");
    } else if (channel.dir() == Expr.ChanDir.SEND) {
      if (element instanceof Expr.ChanType inner) {
        element = receiveOnly(inner.pos(), inner);
      } else {
        tree.errors.syntax(
            element.start(), "unexpected " + Printer.text(element) + ", expected chan");
      }
    }
    return new Expr.ChanType(pos, Expr.ChanDir.RECEIVE, element);
  }

  private Expr suffix(Expr operand, SuffixContext suffix) {
    int pos = TreeBuilder.start(suffix);
    if (suffix.name != null) {
      return new Expr.Selector(pos, operand, TreeBuilder.name(suffix.name));
    }
    if (suffix.call != null) {
      return call(operand, suffix.call);
    }
    if (suffix.subscript != null) {
      return index(operand, suffix.subscript);
    }
    if (suffix.value != null) {
      if (operand instanceof Expr.Paren) {
        tree.errors.syntax(pos, "cannot parenthesize type in composite literal");
      }
      return composite(operand, suffix.value);
    }
    if (suffix.guard != null) {
      tree.errors.plain(operand.start(), "invalid syntax tree: use of .(type) outside type switch");
      return operand;
    }
    return new Expr.Assert(pos, operand, tree.types.type(suffix.asserted));
  }

  private Expr call(Expr function, ArgumentsContext call) {
    List<Expr> args = all(call.items);
    int dots = call.dots.isEmpty() ? Node.NO_POS : call.dots.get(0).getStartIndex();
    for (int i = 0; dots != Node.NO_POS && i < args.size(); i++) {
      if (TreeBuilder.start(call.items.get(i)) > dots) {
        tree.errors.unexpected(call.items.get(i).start, ", expected )");
      }
    }
    return new Expr.Call(TreeBuilder.start(call), function, args, dots != Node.NO_POS);
  }

  private Expr index(Expr operand, IndexContext index) {
    int pos = TreeBuilder.start(index);
    List<Expr> items = all(index.items);
    SlicingContext range = index.range;
    if (range == null) {
      return new Expr.Index(pos, operand, items);
    }
    if (range.second != null && range.high == null) {
      tree.errors.tolerable(range.second.getStartIndex(), "middle index required in 3-index slice");
    }
    if (range.second != null && range.max == null) {
      tree.errors.tolerable(TreeBuilder.last(index), "final index required in 3-index slice");
    }
    return new Expr.Slice(
        pos,
        operand,
        items.isEmpty() ? null : items.get(0),
        optional(range.high),
        optional(range.max));
  }

  private Expr composite(@Nullable Expr type, LiteralValueContext value) {
    List<Expr> elements = new ArrayList<>(value.elements.size());
    for (KeyedElementContext element : value.elements) {
      Expr built =
          element.first != null ? expression(element.first) : composite(null, element.firstValue);
      if (element.colon != null) {
        Expr second =
            element.second != null
                ? expression(element.second)
                : composite(null, element.secondValue);
        built = new Expr.KeyValue(element.colon.getStartIndex(), built, second);
      }
      elements.add(built);
    }
    return new Expr.Composite(TreeBuilder.start(value), type, elements, TreeBuilder.last(value));
  }
}
