package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.load;
import static dev.gmpgo.compiler.ir.Nodes.op;
import static dev.gmpgo.compiler.ir.Nodes.store;

import dev.gmpgo.compiler.ir.DebugNotes;
import dev.gmpgo.compiler.ir.Local;
import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.Universe;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.DebugTable;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Knows where each variable is. The slot of a local one holds its value or, if it needs an address
 * and is not an aggregate, its cell. A closure captures what the slot holds. A struct that only its
 * own function sees may be {@linkplain SplitStruct split} instead.
 */
final class Variables {
  private final FunctionLowering fn;
  private final Survey survey;
  private final @Nullable Variables outer;
  private final Map<VarSymbol, Local> slots = new HashMap<>();
  private final Map<VarSymbol, SplitStruct> splits = new HashMap<>();
  private final Set<VarSymbol> borrowers = new HashSet<>();

  Variables(FunctionLowering fn, Survey survey, @Nullable Variables outer) {
    this.fn = fn;
    this.survey = survey;
    this.outer = outer;
  }

  /** Gives a variable its room until the current scope closes; {@link #unborn} then fills it. */
  void declare(VarSymbol variable) {
    Type type = typeOf(variable);
    BitSet fields = survey.usedFields(variable);
    if (!survey.isShared(variable)
        && (fields != null || survey.mayChange(variable))
        && SplitStruct.isSmall(type, fields)) {
      splits.put(variable, new SplitStruct(fn, type, fields));
    } else {
      slots.put(variable, fn.body.scopedLocal(isInCell(variable) ? Kind.REF : Layout.kind(type)));
    }
    note(variable);
  }

  /** Declares a variable, and gives it its first value. */
  void define(VarSymbol variable, Operand initial) {
    declare(variable);
    fn.body.add(initialize(variable, initial));
  }

  /** Gives a declared variable its first value, without a copy if neither can ever change. */
  Node initialize(VarSymbol variable, Operand initial) {
    Operand value = Conversions.assigned(initial, typeOf(variable));
    Local slot = slots.get(variable);
    if (slot != null && mayBorrow(variable) && value.isFrozen() && value.value().is(Op.CLONE)) {
      borrowers.add(variable);
      return store(slot, value.read());
    }
    return unborn(variable).write(value);
  }

  /** Declares a parameter, which arrives in the given local. */
  void receive(VarSymbol parameter, Local local) {
    Type type = typeOf(parameter);
    if (mayBorrow(parameter)) {
      borrowers.add(parameter);
    } else if (isInCell(parameter) || Layout.isAggregate(type)) {
      define(parameter, fn.borrowed(load(local), type));
      return;
    }
    slots.put(parameter, local);
    note(parameter);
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
    if (slot == null) {
      return Objects.requireNonNull(splits.get(variable), variable.name());
    }
    return isInCell(variable)
        ? new Place.WriteOnly(fn, slot, typeOf(variable))
        : new Place.InFrame(fn, slot, typeOf(variable), Place.Holding.OWNED);
  }

  Place place(VarSymbol variable) {
    Type type = typeOf(variable);
    if (variable.isPackageLevel()) {
      Constant global = new Constant.Global(Symbols.qualified(variable), fn.describe(type));
      return new Place.OnHeap(fn, op(Op.GLOBAL, global), type);
    }
    SplitStruct split = splits.get(variable);
    if (split != null) {
      return split;
    }
    Local slot = slot(variable);
    Place place =
        isInCell(variable)
            ? new Place.OnHeap(fn, load(slot), type)
            : new Place.InFrame(fn, slot, type, holding(variable));
    return place.named(variable.name());
  }

  /** Replaces a loop's variable by a copy, if anything could tell the two apart. */
  void renew(VarSymbol variable) {
    if (isInCell(variable) || holding(variable) == Place.Holding.SHARED) {
      fn.body.add(unborn(variable).write(place(variable)));
    }
  }

  Type typeOf(VarSymbol variable) {
    return fn.substitution.apply(variable.type());
  }

  static boolean isBlank(VarSymbol variable) {
    return variable.name().equals("_");
  }

  /** Tells a debugger of a result by the name that Go's compiler gives it. */
  void noteUnnamedResult(VarSymbol result, int index) {
    DebugNotes notes = fn.body.notes();
    if (notes != null) {
      notes.declare("~r" + index, fn.describe(typeOf(result)), home(result), 0);
    }
  }

  /** Tells a debugger of a variable that has just been given its room. */
  private void note(VarSymbol variable) {
    DebugNotes notes = fn.body.notes();
    if (notes == null || variable.name().isEmpty() || isBlank(variable)) {
      return;
    }
    if (splits.containsKey(variable)) {
      fn.body.scopedLocal(Kind.WORD); // A scope is known by its locals, and this may have none.
    }
    int line = notes.marks().isEmpty() ? 0 : fn.line(variable.pos());
    notes.declare(variable.name(), fn.describe(typeOf(variable)), home(variable), line);
  }

  private DebugTable.Home home(VarSymbol variable) {
    Local slot = slots.get(variable);
    if (slot != null) {
      return new DebugTable.Slot(slot.slot(), isInCell(variable));
    }
    SplitStruct split = splits.get(variable);
    return split == null ? new DebugTable.Unset() : split.home();
  }

  private Local slot(VarSymbol variable) {
    Local slot = slots.get(variable);
    if (slot == null) {
      Local source = Objects.requireNonNull(outer, variable.name()).slot(variable);
      slot = fn.environment.add(load(source), source.kind());
      slots.put(variable, slot);
      DebugNotes notes = fn.body.notes();
      if (notes != null && !variable.name().isEmpty()) {
        DebugTable.Slot home = new DebugTable.Slot(slot.slot(), isInCell(variable));
        notes.capture(
            variable.name(), fn.describe(typeOf(variable)), home, fn.environment.size() - 1);
      }
    }
    return slot;
  }

  private boolean isInCell(VarSymbol variable) {
    return survey.needsAddress(variable) && !Layout.isAggregate(typeOf(variable));
  }

  /** A closure may outlive the lender, so what it captures is never borrowed. */
  private boolean mayBorrow(VarSymbol variable) {
    return Layout.isAggregate(typeOf(variable))
        && !survey.isShared(variable)
        && !survey.mayChange(variable);
  }

  private Place.Holding holding(VarSymbol variable) {
    if (!Layout.isAggregate(typeOf(variable))) {
      return Place.Holding.OWNED;
    } else if (survey.mayChange(variable)) {
      return survey.isShared(variable) ? Place.Holding.SHARED : Place.Holding.OWNED;
    }
    return survey.isShared(variable) || borrowers.contains(variable)
        ? Place.Holding.BORROWED
        : Place.Holding.OWNED_UNCHANGING;
  }
}
