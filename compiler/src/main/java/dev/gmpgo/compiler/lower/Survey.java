package dev.gmpgo.compiler.lower;

import dev.gmpgo.compiler.check.CheckedFunction;
import dev.gmpgo.compiler.check.Facts;
import dev.gmpgo.compiler.check.Selection;
import dev.gmpgo.compiler.types.ArrayType;
import dev.gmpgo.compiler.types.FuncType;
import dev.gmpgo.compiler.types.Symbol;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.TypeSymbol;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Operator;
import dev.gmpgo.grammar.tree.Stmt;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads functions before they are lowered, chiefly to learn which variables need a cell.
 *
 * <p>A closure copies the variables that it captures, which is right unless one is assigned after
 * that. The walk follows the order of execution, so "after" means later in the walk, or anywhere in
 * a loop that is around the capture but not around the declaration.
 */
final class Survey {
  /** Since Go 1.22, each iteration of a loop has its own variables. */
  static final int PER_ITERATION_SINCE = 22;

  private static final class Usage {
    int closureDepth;
    int loopDepth;
    int lastAssignment;
    boolean used;
    boolean captured;
    boolean needsAddress;
    boolean changedInPart;

    /** The fields that are selected from it; null once it is used in any other way. */
    @Nullable BitSet fields = new BitSet();
  }

  private final Facts facts;
  private final IdentityHashMap<VarSymbol, Usage> usages = new IdentityHashMap<>();
  private final IdentityHashMap<TypeSymbol, Integer> localTypes = new IdentityHashMap<>();

  /** For the body of each function read, whether its results must be variables. */
  private final IdentityHashMap<Stmt.Block, Boolean> keepsResults = new IdentityHashMap<>();

  private final Set<Stmt.Block> deferring = Collections.newSetFromMap(new IdentityHashMap<>());

  /** Those among them that suit {@link OpenDefers}. */
  private final Set<Stmt.Block> deferringOpenly =
      Collections.newSetFromMap(new IdentityHashMap<>());

  private final Set<Stmt.Block> returningOften = Collections.newSetFromMap(new IdentityHashMap<>());

  /** The time at which the walk entered each loop that it is in. */
  private final List<Integer> loopStarts = new ArrayList<>();

  private int time = 1;
  private int closureDepth;

  Survey(Facts facts) {
    this.facts = facts;
  }

  /** Whether a variable is seen from elsewhere, so that a copy of it would not do. */
  boolean needsAddress(VarSymbol variable) {
    return usage(variable).needsAddress;
  }

  /** Whether anything but its own function can reach the variable. */
  boolean isShared(VarSymbol variable) {
    Usage usage = usage(variable);
    return usage.needsAddress || usage.captured;
  }

  boolean isUsed(VarSymbol variable) {
    return usage(variable).used;
  }

  /** Whether the variable, or any part of it, can get another value than its first. */
  boolean mayChange(VarSymbol variable) {
    Usage usage = usage(variable);
    return usage.lastAssignment != 0
        || usage.changedInPart
        || usage.needsAddress
        || !variable.linknames().isEmpty();
  }

  /** The fields that are selected from the variable; null if it is also used whole. */
  @Nullable BitSet usedFields(VarSymbol variable) {
    return usage(variable).fields;
  }

  /** Declares that a variable of the compiler's own is written by a closure. */
  void share(VarSymbol variable) {
    usage(variable).needsAddress = true;
  }

  boolean defers(Stmt.Block functionBody) {
    return deferring.contains(functionBody);
  }

  boolean mayDeferOpenly(Stmt.Block functionBody) {
    return deferringOpenly.contains(functionBody);
  }

  boolean hasSeveralReturns(Stmt.Block functionBody) {
    return returningOften.contains(functionBody);
  }

  /** Whether code runs between the function's return statements and its return. */
  boolean keepsResults(Stmt.Block functionBody) {
    return Boolean.TRUE.equals(keepsResults.get(functionBody));
  }

  /** Go numbers the local types of a package from one. */
  int numberOf(TypeSymbol localType) {
    return localTypes.getOrDefault(localType, 0);
  }

  /** Reads a function and the literals in it, unless it has been read. */
  void read(CheckedFunction function) {
    Stmt.Block body = function.body();
    if (body != null && keepsResults.putIfAbsent(body, false) == null) {
      new FunctionWalk(function, body).run();
    }
  }

  /** Reads the function literals in an expression. */
  void read(@Nullable Expr e) {
    if (e == null || facts.constantOf(e) != null || facts.isType(e)) {
      return;
    }
    if (e instanceof Expr.Name name) {
      useWhole(facts.use(name));
    } else if (e instanceof Expr.Selector selector) {
      select(selector);
    } else if (e instanceof Expr.Call call) {
      read(call.function());
      readAll(call.args());
    } else if (e instanceof Expr.Binary binary) {
      read(binary.left());
      read(binary.right());
    } else if (e instanceof Expr.Index index) {
      read(index.operand());
      readAll(index.indices());
    } else if (e instanceof Expr.Unary unary) {
      read(unary.operand());
      if (unary.op() == Operator.AND) {
        takeAddress(unary.operand());
      }
    } else if (e instanceof Expr.Slice slice) {
      readAll(Arrays.asList(slice.operand(), slice.low(), slice.high(), slice.max()));
      if (mayBeArray(slice.operand())) {
        takeAddress(slice.operand());
      }
    } else if (e instanceof Expr.Composite composite) {
      readAll(composite.elements());
    } else if (e instanceof Expr.KeyValue pair) {
      read(pair.key());
      read(pair.value());
    } else if (e instanceof Expr.Paren paren) {
      read(paren.inner());
    } else if (e instanceof Expr.Assert assertion) {
      read(assertion.operand());
    } else if (e instanceof Expr.FuncLit literal) {
      closureDepth++;
      read(facts.function(literal));
      closureDepth--;
    }
  }

  private void readAll(List<? extends @Nullable Expr> expressions) {
    for (Expr e : expressions) {
      read(e);
    }
  }

  private void select(Expr.Selector selector) {
    Selection selection = facts.selection(selector);
    if (selection == null) {
      return;
    }
    if (selection.kind() == Selection.Kind.FIELD
        && selector.operand() instanceof Expr.Name name
        && facts.use(name) instanceof VarSymbol variable) {
      use(variable);
      BitSet fields = usedFields(variable);
      if (fields != null) {
        fields.set(selection.member().path().get(0));
      }
      return;
    }
    read(selector.operand());
    if (selection.kind() == Selection.Kind.METHOD_VALUE && !selection.member().isInMethodSet()) {
      takeAddress(selector.operand());
    }
  }

  private boolean mayBeArray(Expr e) {
    Type core = Types.core(facts.typeOf(e));
    return core == null || core instanceof ArrayType;
  }

  private void takeAddress(Expr operand) {
    Usage usage = container(operand);
    if (usage != null) {
      usage.needsAddress = true;
    }
  }

  /** The variable that an expression denotes, or denotes a part of; null if there is none. */
  private @Nullable Usage container(Expr operand) {
    Expr e = operand.unparen();
    if (e instanceof Expr.Name name && facts.use(name) instanceof VarSymbol variable) {
      return usage(variable);
    } else if (e instanceof Expr.Index index && mayBeArray(index.operand())) {
      return container(index.operand());
    } else if (e instanceof Expr.Selector selector) {
      Selection selection = facts.selection(selector);
      if (selection != null && !selection.member().indirect()) {
        return container(selector.operand());
      }
    }
    return null;
  }

  private void useWhole(@Nullable Symbol symbol) {
    use(symbol);
    if (symbol instanceof VarSymbol variable) {
      usage(variable).fields = null;
    }
  }

  private Usage usage(VarSymbol variable) {
    Usage usage = usages.get(variable);
    if (usage == null) {
      usage = new Usage();
      usages.put(variable, usage);
    }
    return usage;
  }

  private void use(@Nullable Symbol symbol) {
    if (symbol instanceof VarSymbol variable && !variable.isPackageLevel()) {
      Usage usage = usage(variable);
      usage.used = true;
      if (usage.closureDepth < closureDepth) {
        usage.captured = true;
        usage.needsAddress |=
            usage.loopDepth < loopStarts.size()
                && usage.lastAssignment > loopStarts.get(usage.loopDepth);
      }
    }
  }

  private void assign(@Nullable Symbol symbol) {
    use(symbol);
    if (symbol instanceof VarSymbol variable) {
      Usage usage = usage(variable);
      usage.lastAssignment = ++time;
      usage.needsAddress |= usage.captured;
    }
  }

  /** The walk over the statements of one function. */
  private final class FunctionWalk {
    private final CheckedFunction function;
    private final Stmt.Block body;
    private final int ownDepth = closureDepth;
    private final int outerLoops = loopStarts.size();
    private final List<Usage> declared = new ArrayList<>();
    private boolean jumpsBack;
    private boolean defersInLoop;
    private int defers;
    private int returns;

    FunctionWalk(CheckedFunction function, Stmt.Block body) {
      this.function = function;
      this.body = body;
    }

    void run() {
      declare(function.receiver());
      for (VarSymbol param : function.params()) {
        declare(param);
      }
      for (VarSymbol result : function.results()) {
        declare(result);
        usage(result).fields = null;
      }
      statement(body);
      if (defers > 0 && defers <= OpenDefers.MOST_STATEMENTS && !defersInLoop && !jumpsBack) {
        deferringOpenly.add(body);
      }
      for (Usage usage : declared) {
        usage.needsAddress |= jumpsBack && usage.captured && usage.lastAssignment != 0;
      }
    }

    private void declare(@Nullable Symbol symbol) {
      if (symbol instanceof VarSymbol variable) {
        Usage usage = usage(variable);
        usage.closureDepth = closureDepth;
        usage.loopDepth = loopStarts.size();
        declared.add(usage);
      }
    }

    /** Notes the names that a statement declares or assigns, once its operands have been read. */
    private void targets(List<? extends Expr> targets) {
      for (Expr target : targets) {
        if (target.unparen() instanceof Expr.Name name) {
          declare(facts.definition(name));
          assign(facts.use(name));
        } else {
          Usage whole = container(target);
          if (whole != null) {
            whole.changedInPart = true;
          }
        }
      }
    }

    private void statements(List<Stmt> statements) {
      for (Stmt s : statements) {
        statement(s);
      }
    }

    private void statement(@Nullable Stmt s) {
      if (s instanceof Stmt.Assign assign) {
        readAll(assign.lhs());
        readAll(assign.rhs());
        targets(assign.lhs());
      } else if (s instanceof Stmt.Expression expression) {
        read(expression.expr());
      } else if (s instanceof Stmt.Block block) {
        statements(block.statements());
      } else if (s instanceof Stmt.If ifStmt) {
        statement(ifStmt.init());
        read(ifStmt.condition());
        statement(ifStmt.then());
        statement(ifStmt.otherwise());
      } else if (s instanceof Stmt.Return returnStmt) {
        returnStatement(returnStmt);
      } else if (s instanceof Stmt.OpAssign update) {
        read(update.target());
        read(update.value());
        targets(List.of(update.target()));
      } else if (s instanceof Stmt.IncDec update) {
        read(update.target());
        targets(List.of(update.target()));
      } else if (s instanceof Stmt.Declare declare) {
        declarations(declare.decls());
      } else if (s instanceof Stmt.For loop) {
        forLoop(loop);
      } else if (s instanceof Stmt.Range loop) {
        rangeLoop(loop);
      } else if (s instanceof Stmt.Switch switchStmt) {
        clauses(switchStmt.init(), switchStmt.tag(), switchStmt.cases());
      } else if (s instanceof Stmt.TypeSwitch switchStmt) {
        clauses(switchStmt.init(), switchStmt.operand(), switchStmt.cases());
      } else if (s instanceof Stmt.Select select) {
        select(select);
      } else if (s instanceof Stmt.Send send) {
        read(send.channel());
        read(send.value());
      } else if (s instanceof Stmt.Go go) {
        read(go.call());
      } else if (s instanceof Stmt.Defer defer) {
        read(defer.call());
        defers++;
        defersInLoop |= loopStarts.size() > outerLoops;
        deferring.add(body);
        keepsResults.put(body, true);
      } else if (s instanceof Stmt.Labeled labeled) {
        statement(labeled.body());
      } else if (s instanceof Stmt.Branch branch && branch.kind() == Stmt.BranchKind.GOTO) {
        jumpsBack |= facts.target(branch).pos() < branch.pos();
      }
    }

    private void returnStatement(Stmt.Return s) {
      readAll(s.results());
      if (++returns > 1) {
        returningOften.add(body);
      }
      if (closureDepth > ownDepth) {
        keepsResults.put(body, true);
      }
      if (!s.results().isEmpty()) {
        for (VarSymbol result : function.results()) {
          assign(result);
        }
      }
    }

    private void declarations(List<Decl> decls) {
      for (Decl decl : decls) {
        if (decl instanceof Decl.Var variables) {
          readAll(variables.values());
          targets(variables.names());
        } else if (decl instanceof Decl.Type type
            && !type.alias()
            && facts.definition(type.name()) instanceof TypeSymbol symbol) {
          localTypes.put(symbol, localTypes.size() + 1);
        }
      }
    }

    private void forLoop(Stmt.For loop) {
      boolean perIteration = function.minorVersion() >= PER_ITERATION_SINCE;
      statement(perIteration ? null : loop.init());
      loopStarts.add(++time);
      statement(perIteration ? loop.init() : null);
      // The post statement acts on the next iteration's variables, before that can capture them.
      statement(loop.post());
      read(loop.condition());
      statement(loop.body());
      loopStarts.remove(loopStarts.size() - 1);
    }

    private void rangeLoop(Stmt.Range loop) {
      read(loop.operand());
      boolean declaredOnce = loop.define() && function.minorVersion() < PER_ITERATION_SINCE;
      if (declaredOnce) {
        targets(loop.lhs());
      }
      int bodyClosures = Types.core(facts.typeOf(loop.operand())) instanceof FuncType ? 1 : 0;
      closureDepth += bodyClosures;
      loopStarts.add(++time);
      if (declaredOnce) {
        for (Expr name : loop.lhs()) {
          assign(facts.definition((Expr.Name) name));
        }
      } else {
        readAll(loop.lhs());
        targets(loop.lhs());
      }
      statement(loop.body());
      loopStarts.remove(loopStarts.size() - 1);
      closureDepth -= bodyClosures;
    }

    private void clauses(@Nullable Stmt init, @Nullable Expr subject, List<Stmt.Case> cases) {
      statement(init);
      read(subject);
      for (Stmt.Case clause : cases) {
        readAll(clause.values());
      }
      for (Stmt.Case clause : cases) {
        declare(facts.caseVariable(clause));
        statements(clause.body());
      }
    }

    private void select(Stmt.Select select) {
      for (Stmt.Comm clause : select.cases()) {
        if (clause.comm() instanceof Stmt.Assign receive) {
          readAll(receive.rhs());
        } else {
          statement(clause.comm());
        }
      }
      for (Stmt.Comm clause : select.cases()) {
        if (clause.comm() instanceof Stmt.Assign receive) {
          readAll(receive.lhs());
          targets(receive.lhs());
        }
        statements(clause.body());
      }
    }
  }
}
