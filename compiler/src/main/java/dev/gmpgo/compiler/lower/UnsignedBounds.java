package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.bool;
import static dev.gmpgo.compiler.ir.Nodes.choice;
import static dev.gmpgo.compiler.ir.Nodes.op;
import static dev.gmpgo.compiler.ir.Nodes.word;

import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.Signature;
import java.util.List;

/** Bounds of a slice expression that its instruction would show as negative, from 2^63 up. */
final class UnsignedBounds {
  private UnsignedBounds() {}

  /** A bit for each bound that may be so large. The lowest is for the low one. */
  static int among(FunctionLowering fn, Expr.Slice e, List<Node> bounds) {
    int unsigned = 0;
    for (int i = 0; i < bounds.size(); i++) {
      Expr bound = i == 0 ? e.low() : i == 1 ? e.high() : e.max();
      if (bound != null
          && bounds.get(i).word() == null
          && Layout.isUnsigned64(fn.typeOf(bound))
          && !Arithmetic.clearsTopBit(bounds.get(i))) {
        unsigned |= 1 << i;
      }
    }
    return unsigned;
  }

  /** Replaces the bounds with nodes that panic if one of those is. */
  static void check(Pins pins, List<Node> bounds, int unsigned, Node limit, boolean isLength) {
    Node bits = word(0);
    for (int i = 0; i < bounds.size(); i++) {
      Node bound = pins.keep(bounds.get(i), Kind.WORD);
      bounds.set(i, bound);
      if ((unsigned & (1 << i)) != 0) {
        bits = bits.word() != null ? bound : op(Op.OR, bits, bound);
      }
    }
    Node last = bounds.get(bounds.size() - 1);
    Node panic =
        op(
            Op.CALL,
            new Constant.Callee("runtime.panicSliceBounds", new Signature("wwwwwww", "w")),
            bounds.get(0),
            bounds.get(1),
            last,
            bool(bounds.size() == 3),
            word(unsigned),
            limit,
            bool(isLength));
    Node checked = choice(op(Op.LT_I, bits, word(0)), panic, last);
    bounds.set(bounds.size() - 1, pins.keep(checked, Kind.WORD));
  }
}
