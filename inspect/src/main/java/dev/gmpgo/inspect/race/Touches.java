package dev.gmpgo.inspect.race;

import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Effects;
import dev.gmpgo.vm.bytecode.Effects.Touch;
import dev.gmpgo.vm.bytecode.Extent;
import dev.gmpgo.vm.bytecode.Instruction;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.Native;
import dev.gmpgo.vm.machine.Probe;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.GoMap;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Slice;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns what an instruction or a native declares, and its operands, into the locations touched. */
final class Touches<T> {
  private final Locations<T> locations;

  Touches(Locations<T> locations) {
    this.locations = locations;
  }

  /** The native that the call at {@code pc} names, if it names one. */
  static @Nullable Native nativeCalled(Function function, int pc) {
    Constant callee = function.code.constants.get(function.code.instructions[pc + 1]);
    return function.image.findNative(((Constant.Callee) callee).symbol());
  }

  /** Reports what the instruction is about to touch. */
  void report(T task, Frame frame, int pc) {
    int[] code = frame.function.code.instructions;
    if (code[pc] == Op.CALL) {
      reportCall(task, frame, frame.function.callee(code[pc + 1]));
      return;
    }
    Instruction instruction = Op.describe(code[pc]);
    List<Touch> touches = instruction.effects().touches();
    String kinds = instruction.picture();
    for (int i = 0; i < touches.size(); i++) {
      Touch touch = touches.get(i);
      int at = frame.sp - kinds.indexOf('>');
      if (touch.extent() == Extent.FIELD) {
        locations.slot(task, frame.refs[at + touch.operand()], code[pc + 2], touch.writes());
      } else {
        boolean isTyped = instruction.immediates() == Instruction.Immediates.TYPE;
        report(task, touch, frame, at, kinds, isTyped ? frame.function.type(code[pc + 1]) : null);
      }
    }
  }

  private void reportCall(T task, Frame frame, Function callee) {
    int at = frame.sp - callee.paramCount;
    for (Touch touch : callee.stub == null ? List.<Touch>of() : callee.stub.effects.touches()) {
      Type type = touch.type() == Effects.ABSENT ? null : (Type) frame.refs[at + touch.type()];
      report(task, touch, frame, at, callee.code.header.signature().params(), type);
    }
  }

  /** The operands have the given kinds, and lie in the frame from {@code at}. */
  private void report(T task, Touch touch, Frame frame, int at, String kinds, @Nullable Type type) {
    boolean hasBound = touch.bound() != Effects.ABSENT;
    boolean isLength = hasBound && kinds.charAt(touch.bound()) == Kind.REF.letter;
    int slot = at + touch.bound();
    long bound = isLength ? Probe.length(frame.refs[slot]) : hasBound ? frame.words[slot] : 1;
    report(task, touch, frame.refs[at + touch.operand()], bound, isLength, type);
  }

  /** Reports what translated code is about to touch. */
  void report(T task, Probe probe, @Nullable Object value, long bound, @Nullable Type type) {
    Touch touch = probe.touch();
    if (touch.extent() == Extent.FIELD) {
      locations.slot(task, value, probe.field(), touch.writes());
    } else {
      report(task, touch, value, bound, probe.boundIsLength(), type);
    }
  }

  private void report(
      T task,
      Touch touch,
      @Nullable Object value,
      long bound,
      boolean boundIsLength,
      @Nullable Type type) {
    Extent extent = touch.extent();
    boolean writes = touch.writes();
    if (value instanceof Iface held && (extent == Extent.ALL || extent == Extent.ELEMENT)) {
      TypeKind kind = held.type.kind;
      if (kind != TypeKind.POINTER && kind != TypeKind.SLICE && kind != TypeKind.MAP) {
        return;
      }
      value = held.ref;
      type = held.type.elem();
      extent = kind == TypeKind.POINTER ? Extent.POINTEE : extent;
    }
    switch (extent) {
      case ALL -> all(task, value, type, writes);
      case POINTEE -> {
        if (type != null && type.isAggregate) {
          locations.aggregate(task, value, type, writes);
        } else {
          locations.pointee(task, value, writes);
        }
      }
      case AGGREGATE -> aggregate(task, value, type, writes);
      case KEY -> aggregate(task, value, type == null ? null : type.key(), writes);
      case ELEMENT -> locations.element(task, value, type, bound, writes);
      case PREFIX -> {
        long count = boundIsLength ? Math.min(bound, Probe.length(value)) : bound;
        locations.elements(task, value, type, 0, count, writes);
      }
      case APPENDED -> locations.append(task, value, type, (int) bound);
      case FIELD, FILLED -> {} // One is told by the caller, and the other once the native returns.
    }
  }

  private void all(T task, @Nullable Object value, @Nullable Type elem, boolean writes) {
    if (value instanceof Slice) {
      locations.whole(task, value, elem, writes);
    } else {
      locations.pointee(task, value instanceof GoMap.Iterator it ? it.map : value, writes);
    }
  }

  private void aggregate(T task, @Nullable Object value, @Nullable Type type, boolean writes) {
    if (type != null && type.isAggregate) {
      locations.aggregate(task, value, type, writes);
    }
  }
}
