package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.POP2;

import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.SmallShapes;
import dev.gmpgo.vm.layout.FieldAccess;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;

/**
 * The operand stack during translation. An operand is left on the JVM's stack while that works, and
 * is otherwise kept in a temporary. Locals and constants are not loaded until they are used. At a
 * jump every operand is <em>settled</em>: whole, and in the JVM local for its depth and kind.
 */
final class Operands {
  private final ClassBuilder owner;
  private final MethodVisitor out;
  private final Locals locals;
  private final Map<Integer, Integer> settledSlots = new HashMap<>();
  private final List<Operand> stack = new ArrayList<>();

  /** They are used again, since HotSpot's work at each call grows with the number of locals. */
  private final List<Operand> temporaries = new ArrayList<>();

  /** The JVM locals that the instruction in hand may still read. */
  private final BitSet busy = new BitSet();

  Operands(ClassBuilder owner, MethodVisitor out, Locals locals) {
    this.owner = owner;
    this.out = out;
    this.locals = locals;
  }

  /** Frees the temporaries that no operand is in. */
  void beginInstruction() {
    busy.clear();
    for (int i = 0; i < stack.size(); i++) {
      mark(stack.get(i), busy);
    }
  }

  /** The operand that has {@code above} others over it. */
  Operand peek(int above) {
    return stack.get(stack.size() - 1 - above);
  }

  /** Starts again where paths join: with settled operands of these kinds. */
  void reset(String kinds) {
    stack.clear();
    stack.addAll(settled(kinds));
  }

  /** Starts again from what {@link #leaveStack} once returned. */
  void restore(List<Operand> left) {
    stack.clear();
    stack.addAll(left);
    beginInstruction();
  }

  void push(Operand operand) {
    stack.add(operand);
  }

  void pushConstant(char kind, Object value) {
    stack.add(Operand.constant(kind, value));
  }

  void pushSplit(String form, List<Operand> parts) {
    stack.add(Operand.of(new Split(form, parts)));
  }

  /** Notes the value that has just been left on the JVM's stack. */
  void produced(char kind) {
    stack.add(Operand.onStack(kind, null));
  }

  void producedRef(@Nullable String type) {
    stack.add(Operand.onStack('r', type));
  }

  /** Moves the top of the JVM's stack, which is no operand, to a temporary. */
  Operand keep(char kind, @Nullable String type) {
    Operand kept = Operand.in(freeTemporary(kind), kind, type);
    busy.set(kept.slot());
    kept.store(out);
    return kept;
  }

  /** Pops an operand into the place that a local has. */
  void storeIn(Operand place) {
    BitSet written = new BitSet();
    mark(place, written);
    BitSet read = new BitSet();
    for (int i = 0; i < stack.size() - 1; i++) {
      read.clear();
      mark(stack.get(i), read);
      if (read.intersects(written)) {
        stack.set(i, copy(stack.get(i)));
      }
    }
    Split split = place.split();
    if (split == null && isIn(peek(0), place)) {
      drop();
    } else if (split == null) {
      take(new String[] {place.type()});
      place.store(out);
    } else {
      move(takeSplit(split.form()).parts(), split.parts());
    }
  }

  void duplicate() {
    Operand top = takeAside(1).get(0);
    top = top.split() == null ? top : typed(top, null);
    stack.add(top);
    stack.add(top);
  }

  void drop() {
    Operand top = stack.remove(stack.size() - 1);
    if (top.isOnStack()) {
      out.visitInsn(top.kind() == 'r' ? POP : POP2);
    }
  }

  /** Pops {@code count} operands onto the JVM's stack. */
  void take(int count) {
    take(new String[count]);
  }

  /** Pops an operand for each of {@code types} onto the JVM's stack, cast unless that is null. */
  void take(@Nullable String... types) {
    int first = stack.size() - types.length;
    int lastOnStack = stack.size() - 1;
    while (lastOnStack >= first && !stack.get(lastOnStack).isOnStack()) {
      lastOnStack--;
    }
    for (int i = first; i < lastOnStack; i++) {
      if (!stack.get(i).isOnStack() || !stack.get(i).isA(types[i - first])) {
        leaveStack(first);
        break;
      }
    }
    for (int i = first; i < stack.size(); i++) {
      stack.get(i).loadAs(out, owner, types[i - first]);
    }
    stack.subList(first, stack.size()).clear();
  }

  /** Pops {@code count} operands, none on the JVM's stack, to {@link #load} in this instruction. */
  List<Operand> takeAside(int count) {
    leaveStack(stack.size() - count);
    List<Operand> top = stack.subList(stack.size() - count, stack.size());
    List<Operand> taken = List.copyOf(top);
    top.clear();
    return taken;
  }

  /** Pops an operand as its parts. */
  Split takeSplit(String form) {
    Operand top = stack.remove(stack.size() - 1);
    return split(top, form);
  }

  /** The parts of an operand that has been popped, which are read now if it is whole. */
  Split split(Operand operand, String form) {
    Split known = operand.split();
    if (known != null && known.form().equals(form)) {
      return known;
    }
    Operand whole = typed(operand, Split.wholeClass(form));
    if (Split.isWindow(form)) {
      load(whole);
      Split.length(out, form, owner.translator.helpers);
      return new Split(form, List.of(whole, Operand.INT_ZERO, keep('i', null)));
    }
    String shape = SmallShapes.outer(form);
    String kinds = Constant.Shape.slotKinds(shape);
    List<String> inner = SmallShapes.inner(form);
    List<Operand> leaves = new ArrayList<>();
    for (int i = 0; i < kinds.length(); i++) {
      load(whole);
      FieldAccess.read(out, shape, i);
      if (inner.get(i).isEmpty()) {
        leaves.add(keep(kinds.charAt(i), null));
      } else {
        leaves.addAll(split(Operand.onStack('r', null), inner.get(i)).parts());
      }
    }
    return new Split(form, leaves);
  }

  /** A reference that has been popped: whole, off the JVM's stack, and known to be of the class. */
  Operand typed(Operand operand, @Nullable String type) {
    if (operand.isA(type) && operand.split() == null && !operand.isOnStack()) {
      return operand;
    }
    operand.loadAs(out, owner, type);
    return keep('r', type == null ? operand.type() : type);
  }

  /** Empties the JVM's stack, and returns every operand. */
  List<Operand> leaveStack() {
    leaveStack(0);
    return List.copyOf(stack);
  }

  /** Settles every operand but the top {@code spared}, ahead of a jump that those decide. */
  void settleBelow(int spared) {
    if (stack.size() == spared) {
      return;
    }
    leaveStack(0);
    List<Operand> top = new ArrayList<>();
    for (Operand operand : takeAside(spared)) {
      top.add(copy(operand)); // It may be where another is about to be settled.
    }
    List<Operand> places = new ArrayList<>();
    for (Operand operand : stack) {
      places.add(settled(places.size(), operand.kind()));
    }
    move(stack, places);
    stack.clear();
    stack.addAll(places);
    stack.addAll(top);
  }

  /** A stack of these kinds, once settled. */
  List<Operand> settled(String kinds) {
    List<Operand> places = new ArrayList<>();
    for (int i = 0; i < kinds.length(); i++) {
      places.add(settled(i, kinds.charAt(i)));
    }
    return places;
  }

  void load(Operand operand) {
    operand.load(out, owner);
  }

  private Operand settled(int depth, char kind) {
    int key = depth * 256 + kind;
    Integer slot = settledSlots.get(key);
    if (slot == null) {
      slot = locals.newSlot(kind);
      settledSlots.put(key, slot);
    }
    return Operand.in(slot, kind, null);
  }

  /** Loads all before it stores any, since one may be in the place of another. */
  private void move(List<Operand> values, List<Operand> places) {
    for (int i = 0; i < values.size(); i++) {
      if (!isIn(values.get(i), places.get(i))) {
        values.get(i).loadAs(out, owner, places.get(i).type());
      }
    }
    for (int i = values.size() - 1; i >= 0; i--) {
      if (!isIn(values.get(i), places.get(i))) {
        places.get(i).store(out);
      }
    }
  }

  private static boolean isIn(Operand value, Operand place) {
    return value.slot() == place.slot() && value.isA(place.type());
  }

  private Operand copy(Operand operand) {
    Split split = operand.split();
    if (split != null) {
      List<Operand> parts = new ArrayList<>();
      for (Operand part : split.parts()) {
        parts.add(copy(part));
      }
      return Operand.of(new Split(split.form(), parts));
    } else if (operand.constant() != null) {
      return operand;
    }
    load(operand);
    return keep(operand.kind(), operand.type());
  }

  private void leaveStack(int from) {
    for (int i = stack.size() - 1; i >= from; i--) {
      Operand operand = stack.get(i);
      if (operand.isOnStack()) {
        stack.set(i, keep(operand.kind(), operand.type()));
      }
    }
  }

  private int freeTemporary(char kind) {
    for (Operand temporary : temporaries) {
      if (temporary.kind() == kind && !busy.get(temporary.slot())) {
        return temporary.slot();
      }
    }
    int slot = locals.newSlot(kind);
    temporaries.add(Operand.in(slot, kind, null));
    return slot;
  }

  private static void mark(Operand operand, BitSet slots) {
    if (operand.slot() != Operand.NOWHERE) {
      slots.set(operand.slot());
    } else if (operand.split() != null) {
      for (Operand part : operand.parts()) {
        mark(part, slots);
      }
    }
  }
}
