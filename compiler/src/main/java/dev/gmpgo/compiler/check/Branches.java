package dev.gmpgo.compiler.check;

import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Node;
import dev.gmpgo.grammar.tree.Stmt;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the targets of the jumps in one function body, and checks its labels. */
final class Branches {
  /** A list of statements, as far as it has been read. */
  private static final class Block {
    final @Nullable Block parent;
    final int start;

    /** The statement that this is a part of. */
    final Stmt owner;

    Expr.@Nullable Name lastVariable;

    Block(@Nullable Block parent, int start, Stmt owner) {
      this.parent = parent;
      this.start = start;
      this.owner = owner;
    }
  }

  /** A label, with the last variable that its block declares before it. */
  private record Label(Stmt.Labeled statement, Block block, Expr.@Nullable Name variable) {}

  private record Goto(Stmt.Branch statement, Expr.Name label, Block block) {}

  private final Env env;
  private final Map<String, Label> labels = new LinkedHashMap<>();
  private final Set<String> usedLabels = new HashSet<>();
  private final List<Goto> gotos = new ArrayList<>();
  private final Set<Stmt> broken = Collections.newSetFromMap(new IdentityHashMap<>(2));

  Branches(Env env) {
    this.env = env;
  }

  void check(Stmt.Block body) {
    list(new Block(null, body.pos(), body), body.statements(), null);
    for (Goto jump : gotos) {
      resolve(jump);
    }
    for (Label label : labels.values()) {
      if (!usedLabels.contains(label.statement.label().id())) {
        error(label.statement.label(), "label %s defined and not used", label.statement.label());
      }
    }
  }

  /** Whether some break statement leaves the loop, switch or select. */
  boolean isBroken(Stmt statement) {
    return broken.contains(statement);
  }

  /** In a switch, {@code lastFault} is what is wrong with a final fallthrough, or else empty. */
  private void list(Block block, List<Stmt> statements, @Nullable String lastFault) {
    for (int i = 0; i < statements.size(); i++) {
      Stmt s = statements.get(i);
      while (s instanceof Stmt.Labeled labeled) {
        declare(labeled, block);
        s = labeled.body();
      }
      if (s instanceof Stmt.Branch branch && branch.kind() == Stmt.BranchKind.FALLTHROUGH) {
        String fault =
            lastFault != null && i == statements.size() - 1
                ? lastFault
                : "fallthrough statement out of place";
        if (!fault.isEmpty()) {
          error(branch, fault);
        }
      } else {
        statement(block, s);
      }
    }
  }

  private void statement(Block block, Stmt s) {
    if (s instanceof Stmt.Assign assign) {
      if (assign.define() && assign.lhs().get(0) instanceof Expr.Name name) {
        block.lastVariable = name;
      }
    } else if (s instanceof Stmt.Declare declare) {
      if (!declare.decls().isEmpty() && declare.decls().get(0) instanceof Decl.Var line) {
        block.lastVariable = line.names().get(0);
      }
    } else if (s instanceof Stmt.Branch branch) {
      jump(block, branch);
    } else if (s instanceof Stmt.Block inner) {
      nested(block, s, inner);
    } else if (s instanceof Stmt.If) {
      Stmt rest = s;
      for (; rest instanceof Stmt.If link; rest = link.otherwise()) {
        nested(block, s, link.then());
      }
      if (rest instanceof Stmt.Block last) {
        nested(block, s, last);
      }
    } else if (s instanceof Stmt.For loop) {
      nested(block, s, loop.body());
    } else if (s instanceof Stmt.Range loop) {
      nested(block, s, loop.body());
    } else if (s instanceof Stmt.Switch choice) {
      clauses(block, s, choice.cases(), "", "cannot fallthrough final case in switch");
    } else if (s instanceof Stmt.TypeSwitch choice) {
      String fault = "cannot fallthrough in type switch";
      clauses(block, s, choice.cases(), fault, fault);
    } else if (s instanceof Stmt.Select select) {
      for (Stmt.Comm clause : select.cases()) {
        list(new Block(block, clause.pos(), s), clause.body(), null);
      }
    }
  }

  private void nested(Block parent, Stmt owner, Stmt.Block body) {
    list(new Block(parent, body.pos(), owner), body.statements(), null);
  }

  private void clauses(
      Block parent, Stmt owner, List<Stmt.Case> clauses, String fault, String finalFault) {
    for (int i = 0; i < clauses.size(); i++) {
      Stmt.Case clause = clauses.get(i);
      list(
          new Block(parent, clause.pos(), owner),
          clause.body(),
          i < clauses.size() - 1 ? fault : finalFault);
    }
  }

  private void declare(Stmt.Labeled s, Block block) {
    if (!Expressions.isBlank(s.label())) {
      Label other = labels.putIfAbsent(s.label().id(), new Label(s, block, block.lastVariable));
      if (other != null) {
        error(s, "label %s already defined at %s", s.label(), place(other.statement.pos()));
      }
    }
  }

  private void jump(Block block, Stmt.Branch s) {
    Expr.Name name = s.label();
    if (s.kind() == Stmt.BranchKind.GOTO) {
      gotos.add(new Goto(s, Objects.requireNonNull(name), block));
      return;
    }
    boolean isBreak = s.kind() == Stmt.BranchKind.BREAK;
    String keyword = isBreak ? "break" : "continue";
    Label label = name == null ? null : labels.get(name.id());
    if (name != null && label == null) {
      error(name, "%s label not defined: %s", keyword, name);
      return;
    } else if (name != null) {
      usedLabels.add(name.id());
    }
    for (Block around = block; around != null; around = around.parent) {
      Stmt owner = around.owner;
      boolean suits =
          owner instanceof Stmt.For
              || owner instanceof Stmt.Range
              || (isBreak && !(owner instanceof Stmt.Block || owner instanceof Stmt.If));
      if (suits && (label == null || label.statement.body() == owner)) {
        env.facts.targets.put(s, owner);
        if (isBreak) {
          broken.add(owner);
        }
        return;
      }
    }
    if (name != null) {
      error(name, "invalid %s label %s", keyword, name);
    } else {
      error(s, isBreak ? "break is not in a loop, switch, or select" : "continue is not in a loop");
    }
  }

  private void resolve(Goto jump) {
    Label label = labels.get(jump.label.id());
    if (label == null) {
      error(jump.label, "label %s not defined", jump.label);
      return;
    }
    usedLabels.add(jump.label.id());
    env.facts.targets.put(jump.statement, label.statement);
    Block around = jump.block;
    while (around != null && around != label.block) {
      around = around.parent;
    }
    if (around == null) {
      error(
          jump.label,
          "goto %s jumps into block starting at %s",
          jump.label,
          place(label.block.start));
    } else if (label.variable != null && label.variable.pos() > jump.statement.pos()) {
      error(
          jump.label,
          "goto %s jumps over declaration of %s at %s",
          jump.label,
          label.variable,
          place(label.variable.pos()));
    }
  }

  private String place(int pos) {
    return env.file.source.describe(pos);
  }

  private void error(Node at, String template, Object... args) {
    env.error(at.pos(), template, args);
  }
}
