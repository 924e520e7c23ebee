package dev.gmpgo.engine.debug.value;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.DebugTable;
import dev.gmpgo.vm.bytecode.DebugUnit;
import dev.gmpgo.vm.bytecode.Liveness;
import dev.gmpgo.vm.bytecode.TypeDef;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.type.Types;
import dev.gmpgo.vm.value.Str;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
  private final PackageNames names;

  public Variables(Machine machine, PackageNames names) {
    this.machine = machine;
    this.names = names;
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
    names
        .variablesOf(prefix)
        .forEach((name, global) -> found.add(new Variable(name, read(global), false, false)));
    return found;
  }

  /** {@code pkg} is a package's prefix, or the last element of that. */
  @Nullable Value global(String pkg, String name) {
    for (String prefix : names.prefixes(pkg)) {
      Constant.Global variable = names.variablesOf(prefix).get(name);
      DebugUnit.NamedConstant constant = names.constant(prefix + "." + name);
      if (variable != null) {
        return read(variable);
      } else if (constant != null) {
        return read(constant);
      }
    }
    return null;
  }

  /** Likewise for a type that is not generic. */
  @Nullable Type type(String pkg, String name) {
    for (String prefix : names.prefixes(pkg)) {
      if (names.hasType(prefix + "." + name)) {
        return types().named(prefix + "." + name);
      }
    }
    return null;
  }

  /** The constant that an integer of a defined type equals, or the flags that make it up. */
  @Nullable String constantFor(Value value) {
    TypeDef definition = value.type().definition;
    return definition != null && value.isInteger()
        ? names.describe(definition, value.word())
        : null;
  }

  /** What a func value other than nil has captured, if it is the program's. */
  Map<String, Value> captured(Value function) {
    Closure closure = (Closure) requireNonNull(function.ref());
    DebugTable table = closure.function.debugTable;
    Map<String, Value> found = new LinkedHashMap<>();
    if (table != null && closure.environment instanceof Struct held) {
      for (DebugTable.Capture capture : table.captures()) {
        Type type = types().of(capture.type());
        found.put(
            capture.name(),
            capture.inCell()
                ? Value.at(requireNonNull(held.getRef(capture.field())), type)
                : type.isReference()
                    ? Value.computed(type, 0, held.getRef(capture.field()))
                    : Value.computed(type, held.getWord(capture.field()), null));
      }
    }
    return found;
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
    DebugTable table = requireNonNull(frame.function.debugTable);
    BitSet cleared = machine.stepper.hasCollectedSince(call) ? deadSlots(frame) : new BitSet();
    for (DebugTable.Variable variable : table.variables()) {
      boolean comesWithCall = variable.line() == 0;
      // What the body of a loop captures, its function has shown.
      boolean isShown =
          isLoopBody
              && comesWithCall
              && table.captures().stream()
                  .anyMatch(capture -> capture.name().equals(variable.name()));
      if (variable.isVisibleAt(site) && !isShown) {
        Origin.InFrame origin = new Origin.InFrame(call, variable, variable.home());
        Value value = read(frame, types().of(variable.type()), variable.home(), origin, cleared);
        found.add(new Variable(variable.name(), value, comesWithCall, false));
      }
    }
  }

  /** Those that the program will not read again, and that a collection therefore clears. */
  private static BitSet deadSlots(Frame frame) {
    Code code = frame.function.code;
    Liveness liveness = new Liveness(code);
    BitSet dead = new BitSet();
    dead.set(0, code.locals.length());
    boolean isAtInstruction =
        frame.pc < code.instructions.length && liveness.stacks.before(frame.pc) != null;
    dead.andNot(isAtInstruction ? liveness.before(frame.pc) : liveness.inPanic());
    return dead;
  }

  private static @Nullable Value read(
      Frame frame, Type type, DebugTable.Home home, Origin origin, BitSet cleared) {
    if (home instanceof DebugTable.Slot place) {
      Object ref = type.isReference() || place.inCell() ? frame.refs[place.slot()] : null;
      if (ref == null
          && (place.inCell()
              || type.isAggregate
              || (type.isReference() && cleared.get(place.slot())))) {
        return null;
      }
      return place.inCell()
          ? Value.at(requireNonNull(ref), type)
          : new Value(type, type.isReference() ? 0 : frame.words[place.slot()], ref, origin);
    } else if (home instanceof DebugTable.Split split) {
      Struct struct = type.storage().prototype().blank();
      for (int i = 0; i < split.fields().size(); i++) {
        Value field =
            read(frame, type.fields().get(i).type(), split.fields().get(i), origin, cleared);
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
