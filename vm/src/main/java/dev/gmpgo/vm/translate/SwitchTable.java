package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.L2I;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.LLOAD;

import dev.gmpgo.vm.bytecode.Op;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/**
 * A tree of comparisons of one local with small constants, such as a {@code switch} is lowered to,
 * seen as a table. HotSpot then jumps by the value, or orders the tests by how often each succeeds.
 *
 * @param least the lowest constant
 * @param targets where the values from that one on lead
 * @param otherwise where all others lead
 */
record SwitchTable(int local, int least, int[] targets, int otherwise) {
  /** A load, a constant, a comparison and a jump. */
  private static final int TEST_LENGTH = 7;

  private static final int LEAST_TESTS = 5;
  private static final int MOST_TESTS = 300;
  private static final long MOST_ENTRIES_PER_TEST = 6;

  /** The table of the tree that begins at {@code root}, if there is one and it is dense enough. */
  static @Nullable SwitchTable at(int root, int[] code) {
    if (code[root] != Op.LOAD_W || !isTest(code, root, code[root + 1])) {
      return null;
    }
    int local = code[root + 1];
    long least = Long.MAX_VALUE;
    long most = Long.MIN_VALUE;
    int tests = 0;
    Deque<Integer> pending = new ArrayDeque<>();
    pending.push(root);
    while (!pending.isEmpty() && tests < MOST_TESTS) {
      int pc = pastJump(code, pending.pop());
      if (isTest(code, pc, local)) {
        tests++;
        least = Math.min(least, code[pc + 3]);
        most = Math.max(most, code[pc + 3]);
        pending.push(code[pc + 6]);
        pending.push(pc + TEST_LENGTH);
      }
    }
    if (!pending.isEmpty() || tests < LEAST_TESTS || most - least > MOST_ENTRIES_PER_TEST * tests) {
      return null;
    }
    int otherwise = follow(code, root, local, least - 1);
    if (otherwise != follow(code, root, local, most + 1)) {
      return null;
    }
    int[] targets = new int[(int) (most - least) + 1];
    for (int i = 0; i < targets.length; i++) {
      targets[i] = follow(code, root, local, least + i);
    }
    return new SwitchTable(local, (int) least, targets, otherwise);
  }

  /** Jumps by the word in a JVM local, given a label for each of the places. */
  void jump(MethodVisitor out, int slot, Label[] targetLabels, Label otherwiseLabel) {
    out.visitVarInsn(LLOAD, slot);
    out.visitVarInsn(LLOAD, slot);
    out.visitInsn(L2I);
    out.visitInsn(I2L);
    out.visitInsn(LCMP);
    out.visitJumpInsn(IFNE, otherwiseLabel);
    out.visitVarInsn(LLOAD, slot);
    out.visitInsn(L2I);
    out.visitTableSwitchInsn(least, least + targets.length - 1, otherwiseLabel, targetLabels);
  }

  private static int follow(int[] code, int root, int local, long value) {
    int pc = root;
    while (isTest(code, pc, local)) {
      int constant = code[pc + 3];
      boolean holds = code[pc + 4] == Op.EQ ? value == constant : value >= constant;
      pc = pastJump(code, holds ? code[pc + 6] : pc + TEST_LENGTH);
    }
    return pc;
  }

  /** Only forward jumps count, so no walk can go round. */
  private static int pastJump(int[] code, int pc) {
    return code[pc] == Op.JUMP && code[pc + 1] > pc ? code[pc + 1] : pc;
  }

  private static boolean isTest(int[] code, int pc, int local) {
    return code[pc] == Op.LOAD_W
        && code[pc + 1] == local
        && code[pc + 2] == Op.CONST_SMALL
        && (code[pc + 4] == Op.EQ || code[pc + 4] == Op.GE_I)
        && code[pc + 5] == Op.JUMP_IF
        && code[pc + 6] > pc;
  }
}
