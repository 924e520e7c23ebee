package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.LLOAD;
import static org.objectweb.asm.Opcodes.LSTORE;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.POP2;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;

/**
 * The operand stack during translation, and the JVM locals. An operand is left on the JVM's stack
 * while that works, and is otherwise <em>settled</em>: kept in the JVM local for its depth and
 * kind. Locals and constants are not loaded until they are used. Every operand is settled at a
 * jump.
 */
final class Operands {
  private static final int NOWHERE = -1;

  /**
   * One operand: in a JVM local, or a constant, or if neither on the JVM's stack.
   *
   * @param type the class that the verifier knows it to have, if it is on the JVM's stack
   */
  record Operand(char kind, int slot, @Nullable Object constant, @Nullable String type) {
    boolean isOnStack() {
      return slot == NOWHERE && constant == null;
    }
  }

  private final ClassBuilder owner;
  private final MethodVisitor out;
  private final String localKinds;
  private final int[] localSlots;
  private final Map<Integer, Integer> settledSlots = new HashMap<>();
  private final List<Operand> stack = new ArrayList<>();

  /** By the local's own slot. */
  private final Map<Integer, SplitLocal> splits = new HashMap<>();

  private int nextSlot;

  /** Go's locals take the JVM's in order, from {@code firstSlot}. */
  Operands(ClassBuilder owner, MethodVisitor out, int firstSlot) {
    this.owner = owner;
    this.out = out;
    localKinds = owner.function.code.locals;
    localSlots = new int[localKinds.length()];
    nextSlot = firstSlot;
    for (int i = 0; i < localSlots.length; i++) {
      localSlots[i] = newSlot(localKinds.charAt(i));
    }
  }

  Operand local(int local) {
    return new Operand(localKinds.charAt(local), localSlots[local], null, null);
  }

  /** Holds a local as its parts from now on. It must be stored before it is next loaded. */
  void split(int local, SplitLocal.Form form) {
    splits.put(localSlots[local], new SplitLocal(form, localSlots[local], nextSlot));
    nextSlot += form.slotCount();
  }

  /** A JVM local that is no Go local and no operand's. */
  Operand newLocal(char kind) {
    return new Operand(kind, newSlot(kind), null, null);
  }

  /** The operand that has {@code above} others over it. */
  Operand peek(int above) {
    return stack.get(stack.size() - 1 - above);
  }

  /** Starts again where paths join: with settled operands of these kinds. */
  void reset(String kinds) {
    stack.clear();
    for (int i = 0; i < kinds.length(); i++) {
      stack.add(settled(i, kinds.charAt(i)));
    }
  }

  void push(Operand operand) {
    stack.add(operand);
  }

  /** A Long, a Double, or any object of a public class. */
  void pushConstant(char kind, Object value) {
    stack.add(new Operand(kind, NOWHERE, value, null));
  }

  /** Notes the value that has just been left on the JVM's stack. */
  void produced(char kind) {
    stack.add(new Operand(kind, NOWHERE, null, null));
  }

  void producedRef(String type) {
    stack.add(new Operand('r', NOWHERE, null, type));
  }

  void storeLocal(int local) {
    int slot = localSlots[local];
    for (int i = 0; i < stack.size() - 1; i++) {
      if (stack.get(i).slot == slot) {
        settle(i);
      }
    }
    take(1);
    store(local(local));
  }

  /** A copy may stand for the original's JVM local, since it is popped first. */
  void duplicate() {
    leaveStack(stack.size() - 1);
    stack.add(peek(0));
  }

  void drop() {
    Operand top = stack.remove(stack.size() - 1);
    if (top.isOnStack()) {
      out.visitInsn(top.kind == 'r' ? POP : POP2);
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
      if (!stack.get(i).isOnStack() || needsCast(stack.get(i), types[i - first])) {
        leaveStack(first);
        break;
      }
    }
    for (int i = first; i < stack.size(); i++) {
      Operand operand = stack.get(i);
      if (!operand.isOnStack()) {
        load(operand);
      }
      if (needsCast(operand, types[i - first])) {
        out.visitTypeInsn(CHECKCAST, types[i - first]);
      }
    }
    stack.subList(first, stack.size()).clear();
  }

  /**
   * Pops {@code count} operands, none on the JVM's stack, to {@link #load} before the next push.
   */
  List<Operand> takeAside(int count) {
    leaveStack(stack.size() - count);
    List<Operand> top = stack.subList(stack.size() - count, stack.size());
    List<Operand> taken = List.copyOf(top);
    top.clear();
    return taken;
  }

  /** Empties the JVM's stack, and returns every operand. */
  List<Operand> leaveStack() {
    leaveStack(0);
    return List.copyOf(stack);
  }

  /** Settles every operand but the top {@code spared}, ahead of a jump that takes those. */
  void settleBelow(int spared) {
    if (stack.size() > spared) {
      leaveStack(0);
      for (int i = 0; i < stack.size() - spared; i++) {
        settle(i);
      }
    }
  }

  /** The operand at this depth, once settled. */
  Operand settled(int depth, char kind) {
    int key = depth * 256 + kind;
    Integer slot = settledSlots.get(key);
    if (slot == null) {
      slot = newSlot(kind);
      settledSlots.put(key, slot);
    }
    return new Operand(kind, slot, null, null);
  }

  void load(Operand operand) {
    Object constant = operand.constant;
    SplitLocal split = splits.get(operand.slot);
    if (split != null) {
      split.load(out);
    } else if (constant == null) {
      out.visitVarInsn(Jvm.forKind(LLOAD, operand.kind), operand.slot);
    } else if (constant instanceof Long word && (word == 0 || word == 1)) {
      out.visitInsn(LCONST_0 + word.intValue());
    } else if (operand.kind == 'r') {
      owner.pushConstant(out, constant);
    } else {
      out.visitLdcInsn(constant);
    }
  }

  /** Stores the top of the JVM's stack in the JVM local of {@code place}. */
  void store(Operand place) {
    SplitLocal split = splits.get(place.slot);
    if (split != null) {
      split.store(out);
    } else {
      out.visitVarInsn(Jvm.forKind(LSTORE, place.kind), place.slot);
    }
  }

  private void leaveStack(int from) {
    for (int i = stack.size() - 1; i >= from; i--) {
      if (stack.get(i).isOnStack()) {
        settle(i);
      }
    }
  }

  /** If it is on the JVM's stack, it must be on top there. */
  private void settle(int depth) {
    Operand operand = stack.get(depth);
    Operand place = settled(depth, operand.kind);
    if (operand.slot != place.slot) {
      if (!operand.isOnStack()) {
        load(operand);
      }
      store(place);
      stack.set(depth, place);
    }
  }

  private static boolean needsCast(Operand operand, @Nullable String type) {
    return type != null && !type.equals(operand.type);
  }

  int newIntSlot() {
    return nextSlot++;
  }

  private int newSlot(char kind) {
    int slot = nextSlot;
    nextSlot += Jvm.size(kind);
    return slot;
  }
}
