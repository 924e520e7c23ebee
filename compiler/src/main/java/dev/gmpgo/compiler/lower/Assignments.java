package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.nothing;
import static dev.gmpgo.compiler.ir.Nodes.op;
import static dev.gmpgo.compiler.ir.Nodes.sequence;
import static dev.gmpgo.compiler.ir.Nodes.store;

import dev.gmpgo.compiler.ir.Local;
import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Operator;
import dev.gmpgo.vm.bytecode.Op;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Assignments of every form, and declarations of variables. */
final class Assignments {
  private final FunctionLowering fn;

  Assignments(FunctionLowering fn) {
    this.fn = fn;
  }

  /** Gives slots to those of the targets that are names being declared. */
  void declare(List<? extends Expr> targets) {
    for (VarSymbol variable : declaredBy(targets)) {
      fn.variables.declare(variable);
    }
  }

  List<VarSymbol> declaredBy(List<? extends Expr> targets) {
    List<VarSymbol> variables = new ArrayList<>();
    for (Expr target : targets) {
      if (target instanceof Expr.Name name
          && fn.facts.definition(name) instanceof VarSymbol variable
          && !Variables.isBlank(variable)) {
        variables.add(variable);
      }
    }
    return variables;
  }

  static boolean isBlank(Expr target) {
    return target.unparen() instanceof Expr.Name name && name.id().equals("_");
  }

  /** The blank identifier, which takes a value of any type as it is. */
  Place blankPlace() {
    return new Place.WriteOnly(fn, null, BasicType.BOOL);
  }

  /** The places that targets denote. Any that are being declared have been given slots. */
  List<Place> places(List<? extends Expr> targets) {
    List<Place> places = new ArrayList<>();
    for (Expr target : targets) {
      if (isBlank(target)) {
        places.add(blankPlace());
      } else if (target instanceof Expr.Name name
          && fn.facts.definition(name) instanceof VarSymbol variable) {
        places.add(fn.variables.unborn(variable));
      } else {
        places.add((Place) fn.expressions.operand(target));
      }
    }
    return places;
  }

  void variables(Decl.Var decl) {
    declare(decl.names());
    int scope = fn.body.openScope();
    fn.at(decl.pos());
    if (decl.values().isEmpty()) {
      for (Place place : places(decl.names())) {
        fn.body.add(place.write(fn.zero(place.type)));
      }
    } else {
      statement(decl.names(), decl.values());
    }
    fn.body.closeScope(scope);
  }

  /** {@code targets = values}, where any of the targets may be a name being declared. */
  void statement(List<? extends Expr> targets, List<Expr> values) {
    List<VarSymbol> declared = declaredBy(targets);
    if (declared.size() < values.size() || targets.size() != values.size()) {
      assign(places(targets), values);
    } else {
      // No value can mention a variable that is only now declared, so none needs saving.
      List<Node> steps = new ArrayList<>();
      for (VarSymbol variable : declared) {
        steps.add(
            fn.variables.initialize(variable, fn.expressions.operand(values.get(steps.size()))));
      }
      fn.body.add(sequence(steps));
    }
  }

  void assign(List<Place> targets, List<Expr> values) {
    if (values.size() < targets.size()) {
      assign(targets, fn.expressions.tuple(values.get(0)));
      return;
    }
    List<Operand> operands = new ArrayList<>();
    for (Expr value : values) {
      operands.add(fn.expressions.operand(value));
    }
    assignAll(targets, operands);
  }

  /** Evaluates the operands of every target and every value, and only then assigns, in order. */
  void assignAll(List<Place> targets, List<Operand> values) {
    if (targets.size() == 1) {
      fn.body.add(write(targets.get(0), values.get(0)));
      return;
    }
    Pins pins = new Pins(fn.body);
    List<Place> pinned = pin(targets, pins);
    List<Operand> kept = new ArrayList<>();
    for (Operand value : values) {
      kept.add(pins.keep(Conversions.assigned(value, targets.get(kept.size()).type)));
    }
    writeAll(pinned, kept, pins);
  }

  void assign(List<Place> targets, Tuple tuple) {
    List<Node> direct = storesFromStack(targets, tuple);
    if (direct != null) {
      fn.body.add(sequence(direct));
      return;
    }
    Pins pins = new Pins(fn.body);
    List<Place> pinned = pin(targets, pins);
    writeAll(pinned, pins.keep(fn, tuple), pins);
  }

  /** The tuple's code and a store or pop for each value; null if the targets need more. */
  private static @Nullable List<Node> storesFromStack(List<Place> targets, Tuple tuple) {
    List<Node> steps = new ArrayList<>();
    steps.add(tuple.code());
    Set<Integer> written = new HashSet<>();
    for (int i = targets.size() - 1; i >= 0; i--) {
      Place target = targets.get(i);
      Local local = target.plainLocal();
      if (target instanceof Place.WriteOnly sink && sink.isBlank()) {
        steps.add(op(Op.POP));
      } else if (local != null
          && written.add(local.slot())
          && !Conversions.boxes(tuple.types().get(i), target.type)) {
        steps.add(store(local, nothing()));
      } else {
        return null;
      }
    }
    return steps;
  }

  private static List<Place> pin(List<Place> targets, Pins pins) {
    for (Place target : targets) {
      pins.willAssign(target.locals());
    }
    List<Place> pinned = new ArrayList<>();
    for (Place target : targets) {
      pinned.add(target.pin(pins));
    }
    return pinned;
  }

  private void writeAll(List<Place> targets, List<Operand> values, Pins pins) {
    for (int i = 0; i < targets.size(); i++) {
      pins.add(write(targets.get(i), values.get(i)));
    }
    fn.body.add(pins.code());
  }

  private static Node write(Place target, Operand value) {
    return target.write(Conversions.assigned(value, target.type));
  }

  /** {@code target op= value}; without a value, {@code target++} or {@code target--}. */
  void update(Expr target, Operator operator, @Nullable Expr value) {
    Place place = (Place) fn.expressions.operand(target);
    Operand right =
        value == null
            ? ConstantValues.one(fn, place.type)
            : fn.expressions.rightOperand(operator, value);
    boolean mayPanic = operator == Operator.DIV || operator == Operator.REM || operator.isShift();
    if (place instanceof MapEntry entry && !mayPanic) {
      fn.body.add(entry.update(operator, right));
      return;
    }
    Pins pins = new Pins(fn.body);
    Place pinned = place.pin(pins);
    Operand result = fn.owned(Arithmetic.binary(operator, pinned, right), place.type);
    fn.body.add(pins.then(pinned.write(result)));
  }
}
