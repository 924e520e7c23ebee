package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.load;
import static dev.gmpgo.compiler.ir.Nodes.op;

import dev.gmpgo.compiler.ir.Local;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.Universe;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Knows where each variable is. The slot of a local one holds its value or, if it needs an address
 * and is not an aggregate, its cell. A closure captures what the slot holds.
 */
final class Variables {
  private final FunctionLowering fn;
  private final Survey survey;
  private final @Nullable Variables outer;
  private final Map<VarSymbol, Local> slots = new IdentityHashMap<>();

  Variables(FunctionLowering fn, Survey survey, @Nullable Variables outer) {
    this.fn = fn;
    this.survey = survey;
    this.outer = outer;
  }

  /** Gives a variable a slot until the current scope closes; {@link #unborn} then fills it. */
  void declare(VarSymbol variable) {
    if (!isBlank(variable)) {
      reserve(variable);
    }
  }

  /** Declares a variable whatever its name, and gives it its first value. */
  void define(VarSymbol variable, Operand initial) {
    reserve(variable);
    fn.body.add(unborn(variable).write(initial));
  }

  /** Declares a parameter, which arrives in the given local. */
  void receive(VarSymbol parameter, Local local) {
    if (isInCell(parameter)) {
      define(parameter, fn.owned(load(local), typeOf(parameter)));
    } else {
      slots.put(parameter, local);
    }
  }

  /** A new variable that the program cannot name. */
  VarSymbol hidden(Type type) {
    VarSymbol variable = new VarSymbol("", Universe.PACKAGE);
    variable.setType(type);
    return variable;
  }

  /** The place that takes the first value of a declared variable, which is then a new one. */
  Place unborn(VarSymbol variable) {
    Local slot = slots.get(variable);
    return slot == null || isInCell(variable)
        ? new Place.WriteOnly(fn, slot, typeOf(variable))
        : new Place.InFrame(fn, slot, typeOf(variable), false);
  }

  Place place(VarSymbol variable) {
    Type type = typeOf(variable);
    if (variable.isPackageLevel()) {
      Constant global = new Constant.Global(Symbols.qualified(variable), fn.describe(type));
      return new Place.Pointee(fn, op(Op.GLOBAL, global), type, true);
    }
    Local slot = slot(variable);
    return isInCell(variable)
        ? new Place.Pointee(fn, load(slot), type, true)
        : new Place.InFrame(fn, slot, type, isSharedAggregate(variable));
  }

  /** Replaces a loop's variable by a copy, if anything could tell the two apart. */
  void renew(VarSymbol variable) {
    if (isInCell(variable) || isSharedAggregate(variable)) {
      fn.body.add(unborn(variable).write(place(variable)));
    }
  }

  Type typeOf(VarSymbol variable) {
    return fn.substitution.apply(variable.type());
  }

  static boolean isBlank(VarSymbol variable) {
    return variable.name().equals("_");
  }

  private void reserve(VarSymbol variable) {
    slots.put(
        variable,
        fn.body.scopedLocal(isInCell(variable) ? Kind.REF : Layout.kind(typeOf(variable))));
  }

  private Local slot(VarSymbol variable) {
    Local slot = slots.get(variable);
    if (slot == null) {
      Local source = Objects.requireNonNull(outer, variable.name()).slot(variable);
      slot = fn.environment.add(load(source), source.kind());
      slots.put(variable, slot);
    }
    return slot;
  }

  private boolean isInCell(VarSymbol variable) {
    return survey.needsAddress(variable) && !Layout.isAggregate(typeOf(variable));
  }

  private boolean isSharedAggregate(VarSymbol variable) {
    return survey.isShared(variable) && Layout.isAggregate(typeOf(variable));
  }
}
