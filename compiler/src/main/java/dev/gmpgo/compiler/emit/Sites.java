package dev.gmpgo.compiler.emit;

import dev.gmpgo.compiler.ir.DebugNotes;
import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.vm.bytecode.Assembler;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.DebugTable;
import dev.gmpgo.vm.bytecode.Instruction;
import dev.gmpgo.vm.bytecode.Op;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds where the marks of one function come to lie, and adds a site after each call's return. */
final class Sites {
  private final DebugNotes notes;
  private final Assembler out;
  private final List<DebugTable.Site> sites = new ArrayList<>();
  private int nextMark;

  /** What the statement in hand is, once any pops around it are taken off. */
  private @Nullable Node discarded;

  Sites(DebugNotes notes, Assembler out) {
    this.notes = notes;
    this.out = out;
  }

  /** Before each statement of the body, even one that is left out as unreachable. */
  void before(Node statement, boolean reachable) {
    Node inner = statement;
    while (inner instanceof Node.Instruction pop && pop.is(Op.POP) && !pop.operands.isEmpty()) {
      inner = pop.operands.get(0);
    }
    while (inner instanceof Node.Ordered call && !call.steps.isEmpty()) {
      inner = call.steps.get(call.steps.size() - 1);
    }
    discarded = inner;
    List<DebugNotes.Mark> marks = notes.marks();
    if (nextMark < marks.size() && marks.get(nextMark).statement() == statement) {
      if (reachable) {
        DebugNotes.Mark mark = marks.get(nextMark);
        sites.add(new DebugTable.Site(out.pc(), mark.line(), mark.role(), nextMark));
      }
      nextMark++;
    }
  }

  /** After each instruction. Where a call is all of its statement, the next mark serves. */
  void after(Node.Instruction instruction, int line) {
    if (instruction.is(Op.STATEMENT)) {
      int pc = out.pc() - Op.describe(Op.STATEMENT).length();
      if (sites.get(sites.size() - 1).pc() != pc) {
        sites.add(new DebugTable.Site(pc, line, DebugTable.Role.LINE, nextMark - 1));
      }
    } else if (nextMark > 0
        && notes.hasLines()
        && instruction != discarded
        && instruction.constant instanceof Constant.Call call
        && Op.describe(instruction.opcode).flow() == Instruction.Flow.CALLS
        && !call.signature().results().isEmpty()) {
      sites.add(new DebugTable.Site(out.pc(), line, DebugTable.Role.RETURNED, nextMark - 1));
      out.op(Op.STATEMENT).op(Op.POP);
    }
  }

  DebugTable table() {
    return new DebugTable(
        notes.author,
        notes.shapes,
        List.copyOf(sites),
        notes.variables(),
        notes.call.slot(),
        notes.line.slot(),
        notes.captures());
  }
}
