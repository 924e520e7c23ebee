package dev.gmpgo.compiler.emit;

import dev.gmpgo.compiler.ir.Body;
import dev.gmpgo.compiler.ir.DebugNotes;
import dev.gmpgo.compiler.ir.Label;
import dev.gmpgo.compiler.ir.Local;
import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.grammar.tree.LineDirectives;
import dev.gmpgo.vm.bytecode.Assembler;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Assembles one lowered function. */
final class BodyEmitter {
  private final Assembler out;
  private final IdentityHashMap<Label, Assembler.Label> labels = new IdentityHashMap<>();

  /** The locals that hold the results of calls that ran early. */
  private final IdentityHashMap<Node, int[]> earlyResults = new IdentityHashMap<>();

  private final List<Integer> freeLocals = new ArrayList<>();

  private final @Nullable Sites sites;

  private BodyEmitter(Body body) {
    out = new Assembler(body.header());
    DebugNotes notes = body.notes();
    sites = notes == null ? null : new Sites(notes, out);
  }

  static Code emit(Body body) {
    BodyEmitter emitter = new BodyEmitter(body);
    Code code = emitter.function(body);
    return emitter.sites == null ? code : code.withDebugTable(emitter.sites.table());
  }

  private Code function(Body body) {
    List<Local> locals = body.locals();
    for (int i = body.header().signature().params().length(); i < locals.size(); i++) {
      out.newLocal(locals.get(i).kind());
    }
    Body.Defers defers = body.defers();
    if (defers != null) {
      out.defers(defers.local().slot(), label(defers.recovery()));
    }
    for (Body.OpenDefer open : body.openDefers()) {
      out.openDefer(open.firstLocal(), open.callee(), open.shape());
    }
    List<Node> statements = body.statements();
    if (!body.header().wrapper() && (defers != null || makesCalls(statements))) {
      out.line(statements.get(0).line()).op(Op.POLL);
    }
    boolean reachable = true;
    for (Node statement : statements) {
      if (sites != null) {
        sites.before(statement, reachable);
      }
      if (statement instanceof Node.Mark mark) {
        reachable |= mark.label.isTargeted();
        out.bind(label(mark.label));
        if (mark.label.isLoopHead()) {
          out.line(mark.line()).op(Op.POLL);
        }
      } else if (reachable && statement instanceof Node.Jump jump) {
        branch(jump.condition, jump.when, label(jump.target), jump.line());
        reachable = jump.condition.word() == null;
      } else if (reachable) {
        statement(statement, statement.line());
        reachable = !statement.is(Op.RETURN) && !statement.is(Op.PANIC);
      }
    }
    LineDirectives directives = body.lineDirectives();
    if (directives != null) {
      moveLines(directives);
    }
    return out.finish();
  }

  private void moveLines(LineDirectives directives) {
    for (int line : out.linesSoFar()) {
      LineDirectives.Position moved = directives.ofCodeLine(line);
      if (moved != null) {
        out.move(new Code.Move(line, moved.file().isEmpty() ? "??" : moved.file(), moved.line()));
      }
    }
  }

  private static boolean makesCalls(List<Node> statements) {
    for (Node statement : statements) {
      if (statement.calls()) {
        return true;
      }
    }
    return false;
  }

  private Assembler.Label label(Label label) {
    Assembler.Label known = labels.get(label);
    if (known == null) {
      known = new Assembler.Label();
      labels.put(label, known);
    }
    return known;
  }

  private void statement(Node node, int line) {
    List<Node.Ordered> early = EarlyCalls.of(node);
    for (Node.Ordered call : early) {
      node(call, line);
      int[] results = new int[call.results.length()];
      for (int i = results.length - 1; i >= 0; i--) {
        results[i] = temporary(Kind.of(call.results.charAt(i)));
        out.store(results[i]);
      }
      earlyResults.put(call, results);
    }
    node(node, line);
  }

  private int temporary(Kind kind) {
    for (int i = freeLocals.size() - 1; i >= 0; i--) {
      if (out.kindOf(freeLocals.get(i)) == kind) {
        return freeLocals.remove(i);
      }
    }
    return out.newLocal(kind);
  }

  private void node(Node node, int outerLine) {
    int line = node.line() != 0 ? node.line() : outerLine;
    if (node instanceof Node.Instruction instruction) {
      for (Node operand : instruction.operands) {
        node(operand, line);
      }
      out.line(line);
      instruction(instruction);
      if (sites != null) {
        sites.after(instruction, line);
      }
    } else if (node instanceof Node.Load load) {
      out.line(outerLine).load(load.local.slot());
    } else if (node instanceof Node.Store store) {
      node(store.value, line);
      out.line(line).store(store.local.slot());
    } else if (node instanceof Node.Sequence sequence) {
      for (Node step : sequence.steps) {
        node(step, line);
      }
    } else if (node instanceof Node.Ordered ordered) {
      ordered(ordered, line);
    } else {
      choice((Node.Choice) node, line);
    }
  }

  private void ordered(Node.Ordered ordered, int line) {
    int[] results = earlyResults.remove(ordered);
    if (results == null) {
      for (Node step : ordered.steps) {
        statement(step, line);
      }
      return;
    }
    for (int local : results) {
      out.load(local);
      freeLocals.add(local);
    }
  }

  private void choice(Node.Choice choice, int line) {
    Assembler.Label otherwise = new Assembler.Label();
    Assembler.Label end = new Assembler.Label();
    branch(choice.condition, false, otherwise, line);
    statement(choice.then, line);
    out.jump(Op.JUMP, end).bind(otherwise);
    statement(choice.otherwise, line);
    out.bind(end);
  }

  /** Jumps if {@code condition} has the value {@code when}, without computing what decides it. */
  private void branch(Node condition, boolean when, Assembler.Label target, int outerLine) {
    int line = condition.line() != 0 ? condition.line() : outerLine;
    Long known = condition.word();
    if (known != null) {
      if ((known != 0) == when) {
        out.line(line).jump(Op.JUMP, target);
      }
    } else if (condition.is(Op.NOT)) {
      branch(((Node.Instruction) condition).operands.get(0), !when, target, line);
    } else if (condition instanceof Node.Ordered ordered && ordered.steps.size() == 1) {
      branch(ordered.steps.get(0), when, target, line);
    } else if (condition instanceof Node.Choice choice && choice.then.word() != null) {
      shortCircuit(choice.condition, true, choice.then, choice.otherwise, when, target, line);
    } else if (condition instanceof Node.Choice choice && choice.otherwise.word() != null) {
      shortCircuit(choice.condition, false, choice.otherwise, choice.then, when, target, line);
    } else {
      statement(condition, line);
      out.jump(when ? Op.JUMP_IF : Op.JUMP_UNLESS, target);
    }
  }

  /** Branches on a value that is {@code shortcut} if {@code first} is {@code decisive}. */
  private void shortCircuit(
      Node first,
      boolean decisive,
      Node shortcut,
      Node second,
      boolean when,
      Assembler.Label target,
      int line) {
    Assembler.Label past = new Assembler.Label();
    boolean shortcutJumps = Long.valueOf(0).equals(shortcut.word()) != when;
    branch(first, decisive, shortcutJumps ? target : past, line);
    branch(second, when, target, line);
    out.bind(past);
  }

  private void instruction(Node.Instruction instruction) {
    String accessed = instruction.accessed();
    if (accessed != null) {
      out.access(accessed);
    }
    Constant constant = instruction.constant;
    int immediates = Op.describe(instruction.opcode).length() - 1;
    if (instruction.secondConstant instanceof Constant.Type from
        && constant instanceof Constant.Type asserted) {
      out.assertType(asserted.type(), from.type());
    } else if (immediates == 2 && constant instanceof Constant.Shape shape) {
      out.field(instruction.opcode, shape.kinds(), instruction.number);
    } else if (constant != null) {
      out.op(instruction.opcode, constant);
    } else if (immediates == 1) {
      out.op(instruction.opcode, instruction.number);
    } else {
      out.op(instruction.opcode);
    }
  }
}
