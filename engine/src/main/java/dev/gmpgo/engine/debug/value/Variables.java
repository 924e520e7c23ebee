package dev.gmpgo.engine.debug.value;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.DebugTable;
import dev.gmpgo.vm.bytecode.DebugUnit;
import dev.gmpgo.vm.bytecode.TypeDef;
import dev.gmpgo.vm.bytecode.TypeDesc;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.type.Types;
import dev.gmpgo.vm.value.Str;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the variables of a machine that is held. */
public final class Variables {
  /**
   * @param isHidden whether an inner variable has its name
   * @param value null if a collection has cleared it, since the program had no more use for it
   */
  public record Variable(
      String name, @Nullable Value value, boolean isArgument, boolean isHidden) {}

  private final Machine machine;
  private final List<DebugUnit> units;

  public Variables(Machine machine, List<DebugUnit> units) {
    this.machine = machine;
    this.units = units;
  }

  Types types() {
    return machine.image().types;
  }

  /** Those in scope, outermost first. */
  public List<Variable> locals(@Nullable Call call) {
    List<Variable> found = new ArrayList<>();
    if (call == null || call.frame() == null) {
      return found;
    }
    List<Frame> frames = Call.withEnclosing(call.frame());
    for (int i = frames.size() - 1; i >= 0; i--) {
      addLocals(frames.get(i), /* isLoopBody= */ i < frames.size() - 1, found);
    }
    Set<String> inner = new HashSet<>();
    for (int i = found.size() - 1; i >= 0; i--) {
      Variable variable = found.get(i);
      if (!inner.add(variable.name)) {
        found.set(i, new Variable(variable.name, variable.value, variable.isArgument, true));
      }
    }
    return found;
  }

  /** Those of the package whose symbols begin with {@code prefix}. */
  public List<Variable> globals(String prefix) {
    List<Variable> found = new ArrayList<>();
    for (Constant.Global global : allGlobals()) {
      int dot = global.symbol().lastIndexOf('.');
      if (global.symbol().substring(0, Math.max(dot, 0)).equals(prefix)) {
        found.add(new Variable(global.symbol().substring(dot + 1), read(global), false, false));
      }
    }
    return found;
  }

  /** {@code pkg} is a package's prefix, or the last element of that. */
  @Nullable Value global(String pkg, String name) {
    String wanted = pkg + "." + name;
    for (Constant.Global global : allGlobals()) {
      if (isNamed(global.symbol(), wanted)) {
        return read(global);
      }
    }
    for (DebugUnit.NamedConstant constant : allConstants()) {
      if (isNamed(constant.symbol(), wanted)) {
        return read(constant);
      }
    }
    return null;
  }

  /** The name of the constant that an integer of a defined type equals; null if there is none. */
  @Nullable String constantFor(Value value) {
    TypeDef definition = value.type().definition;
    if (definition != null && value.isInteger()) {
      for (DebugUnit.NamedConstant constant : allConstants()) {
        if (constant.type().equals(new TypeDesc.Named(definition.symbol()))
            && constant.value().equals(new Constant.Word(value.word()))) {
          return constant.symbol().substring(constant.symbol().lastIndexOf('.') + 1);
        }
      }
    }
    return null;
  }

  private static boolean isNamed(String symbol, String wanted) {
    return symbol.equals(wanted) || symbol.endsWith("/" + wanted);
  }

  private List<Constant.Global> allGlobals() {
    return units.stream().flatMap(unit -> unit.variables().stream()).toList();
  }

  private List<DebugUnit.NamedConstant> allConstants() {
    return units.stream().flatMap(unit -> unit.constants().stream()).toList();
  }

  private Value read(DebugUnit.NamedConstant constant) {
    Constant value = constant.value();
    return new Value(
        types().of(constant.type()),
        value instanceof Constant.Word word
            ? word.value()
            : value instanceof Constant.Real real ? Double.doubleToRawLongBits(real.value()) : 0,
        value instanceof Constant.Text text ? Str.ofLatin1(text.bytes()) : null,
        constant.isUntyped() ? new Origin.Untyped() : new Origin.Computed());
  }

  private Value read(Constant.Global global) {
    Image.Global linked = machine.image().global(global);
    return Value.at(machine.global(linked), linked.type());
  }

  private void addLocals(Frame frame, boolean isLoopBody, List<Variable> found) {
    DebugTable.Site site = Call.siteOf(frame);
    if (site == null) {
      return;
    }
    long call = Call.numberOf(frame, requireNonNull(machine.stepper).statements);
    for (DebugTable.Variable variable : requireNonNull(frame.function.debugTable).variables()) {
      boolean comesWithCall = variable.line() == 0;
      // What the body of a loop captures, its function has shown.
      if (variable.isVisibleAt(site) && !(isLoopBody && comesWithCall)) {
        Origin.InFrame origin = new Origin.InFrame(call, variable, variable.home());
        Value value = read(frame, types().of(variable.type()), variable.home(), origin);
        found.add(new Variable(variable.name(), value, comesWithCall, false));
      }
    }
  }

  private static @Nullable Value read(Frame frame, Type type, DebugTable.Home home, Origin origin) {
    if (home instanceof DebugTable.Slot place) {
      Object ref = type.isReference() || place.inCell() ? frame.refs[place.slot()] : null;
      if (ref == null && (place.inCell() || type.isAggregate)) {
        return null;
      }
      return place.inCell()
          ? Value.at(requireNonNull(ref), type)
          : new Value(type, type.isReference() ? 0 : frame.words[place.slot()], ref, origin);
    } else if (home instanceof DebugTable.Split split) {
      Struct struct = type.storage().prototype().blank();
      for (int i = 0; i < split.fields().size(); i++) {
        Value field = read(frame, type.fields().get(i).type(), split.fields().get(i), origin);
        if (field == null) {
          return null;
        } else if (field.type().isReference()) {
          struct.setRef(i, field.ref());
        } else {
          struct.setWord(i, field.word());
        }
      }
      return new Value(type, 0, struct, origin);
    }
    return Value.computed(type, 0, null);
  }
}
