package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.op;

import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.TypeDesc;

/**
 * A value of a known type, for which no code has been made yet. Each call of a method that returns
 * a node evaluates it, so one that is wanted twice is {@linkplain #pin pinned} first.
 */
abstract class Operand {
  final FunctionLowering fn;
  final Type type;

  Operand(FunctionLowering fn, Type type) {
    this.fn = fn;
    this.type = type;
  }

  /** The value, to look at: an aggregate is the stored object itself. */
  abstract Node read();

  /** The value, to keep: an aggregate is an object that nothing else has. */
  abstract Node value();

  /** The value, for a callee: an aggregate is an object that nothing changes during the call. */
  final Node lent() {
    return isShared() && !isFrozen() ? value() : read();
  }

  /** The same operand, with what it depends on evaluated now and only once. */
  abstract Operand pin(Pins pins);

  /** An aggregate's object, for an instruction that itself panics on nil. */
  Node object() {
    return read();
  }

  /** The same, once the object knows what it lies in, for the sake of package unsafe. */
  Node located() {
    return object();
  }

  /** Whether code outside this function may be able to change it. */
  boolean isShared() {
    return false;
  }

  /** Whether an aggregate's object stays as it is for as long as this function runs. */
  boolean isFrozen() {
    return false;
  }

  final Kind kind() {
    return Layout.kind(type);
  }

  final boolean isAggregate() {
    return Layout.isAggregate(type);
  }

  final TypeDesc description() {
    return fn.describe(type);
  }

  /** The result of a computation. */
  static final class Computed extends Operand {
    private final Node node;

    /** Whether an aggregate belongs to a map, an interface or the like, which never changes it. */
    private final boolean borrowed;

    Computed(FunctionLowering fn, Node node, Type type, boolean borrowed) {
      super(fn, type);
      this.node = node;
      this.borrowed = borrowed;
    }

    @Override
    Node read() {
      return node;
    }

    @Override
    Node value() {
      return borrowed && isAggregate() ? op(Op.CLONE, description(), node) : node;
    }

    @Override
    boolean isFrozen() {
      return true;
    }

    @Override
    Operand pin(Pins pins) {
      return new Computed(fn, pins.keep(node, kind()), type, borrowed);
    }
  }
}
