package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.choice;
import static dev.gmpgo.compiler.ir.Nodes.load;
import static dev.gmpgo.compiler.ir.Nodes.nil;
import static dev.gmpgo.compiler.ir.Nodes.op;
import static dev.gmpgo.compiler.ir.Nodes.sequence;
import static dev.gmpgo.compiler.ir.Nodes.text;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.compiler.check.Selection;
import dev.gmpgo.compiler.ir.Local;
import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.compiler.types.FuncSymbol;
import dev.gmpgo.compiler.types.FuncType;
import dev.gmpgo.compiler.types.GoPackage;
import dev.gmpgo.compiler.types.Member;
import dev.gmpgo.compiler.types.Members;
import dev.gmpgo.compiler.types.NamedType;
import dev.gmpgo.compiler.types.PointerType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.TypeParam;
import dev.gmpgo.compiler.types.Universe;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.Signature;
import dev.gmpgo.vm.bytecode.TypeDesc;
import dev.gmpgo.vm.bytecode.TypeKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Finds the method that a selector means, and makes method values and method expressions. */
final class Methods {
  /** A method with its receiver; the target is a callee, or a selector of an interface. */
  record Bound(Operand receiver, FuncSymbol method, Constant target) {}

  private final FunctionLowering fn;

  Methods(FunctionLowering fn) {
    this.fn = fn;
  }

  /** Whether the selector is {@code x.m}, for a value x and a method m. */
  boolean isBound(Expr.Selector selector) {
    Selection selection = fn.facts.selection(selector);
    return selection != null && selection.kind() == Selection.Kind.METHOD_VALUE;
  }

  /** Leads from an operand to the receiver, through embedded fields and the implicit * or &amp;. */
  Bound bind(Operand operand, Expr.Selector selector) {
    Member member = member(operand.type, selector);
    FuncSymbol method = Objects.requireNonNull(member.method());
    Operand receiver = Expressions.follow(operand, member.path(), selector);
    if (method.receiverBase() == null) {
      Signature signature = Layout.signature(method.signature()).dynamic();
      String pkgPath = Symbols.pkgPath(method.name(), method.pkg());
      TypeDesc type = fn.pkg.canGrow ? fn.pkg.descriptions.of(method.signature()) : null;
      return new Bound(
          receiver, method, new Constant.Selector(method.name(), pkgPath, signature, type));
    }
    if (!method.hasPointerReceiver()) {
      if (member.path().isEmpty() && isThroughWrapper(selector)) {
        receiver = refusingNil(receiver, method);
      }
      receiver = Expressions.throughPointer(receiver, selector.operand());
    } else if (Layout.typeKind(receiver.type) != TypeKind.POINTER) {
      Place place = (Place) receiver;
      boolean isSeen = fn.pointerUses.receiverMayBeMeasured(place.type);
      receiver =
          operand.fn.owned(
              isSeen ? place.measurableAddress() : place.address(), new PointerType(place.type));
    }
    return new Bound(receiver, method, callee(method, receiver.type));
  }

  /** Whether Go would reach a value method from a pointer by a wrapper, which checks for nil. */
  private boolean isThroughWrapper(Expr.Selector selector) {
    return fn.facts.isType(selector.operand())
        || fn.facts.typeOf(selector.operand()) instanceof TypeParam;
  }

  private static Operand refusingNil(Operand receiver, FuncSymbol method) {
    if (Layout.typeKind(receiver.type) != TypeKind.POINTER) {
      return receiver;
    }
    String base = Symbols.receiverName(Objects.requireNonNull(method.receiverBase()));
    String message =
        "value method " + Symbols.functionName(method) + " called using nil *" + base + " pointer";
    Pins pins = new Pins(receiver.fn.body);
    Node pointer = pins.keep(receiver.read(), Kind.REF);
    Node panic =
        CallLowering.runtime(
            "panicPlainError", "r", text(new String(message.getBytes(UTF_8), ISO_8859_1)));
    Node checked = choice(op(Op.IS_NIL, pointer), sequence(panic, nil()), pointer);
    return receiver.fn.owned(
        FunctionLowering.inOrder(pins.then(checked), receiver.type), receiver.type);
  }

  private Member member(Type receiver, Expr.Selector selector) {
    Selection selection = Objects.requireNonNull(fn.facts.selection(selector));
    if (fn.substitution.apply(selection.receiver()) == selection.receiver()) {
      return selection.member();
    }
    FuncSymbol written = Objects.requireNonNull(selection.member().method());
    return Objects.requireNonNull(Members.lookup(receiver, written.name(), written.pkg()));
  }

  private Constant.Callee callee(FuncSymbol method, Type receiver) {
    return new Constant.Callee(
        fn.pkg.require(method, List.of()), Layout.signature(receiver, method.signature()));
  }

  /** {@code x.m} as a func value. */
  Node value(Expr.Selector selector) {
    Operand operand = fn.expressions.operand(selector.operand());
    if (fn.facts.typeOf(selector.operand()) instanceof TypeParam
        && !Layout.isInterface(operand.type)) {
      return lateValue(operand, selector);
    }
    Bound bound = bind(operand, selector);
    Operand receiver = bound.receiver();
    boolean isAbstract = bound.method().receiverBase() == null;
    FunctionName name = name(receiver.type, bound.method()).plus("-fm");
    FunctionLowering thunk =
        fn.wrapper(name, Layout.signature(bound.method().signature()).dynamic());
    Node saved = isAbstract ? op(Op.CHECK_NIL, receiver.read()) : receiver.value();
    Local local = thunk.environment.add(saved, receiver.kind());
    return forward(thunk, thunk.borrowed(load(local), receiver.type), bound, 1, selector);
  }

  /**
   * As with an interface, a type parameter's value is saved, and leads to the receiver when called.
   */
  private Node lateValue(Operand operand, Expr.Selector selector) {
    FuncSymbol method = Objects.requireNonNull(member(operand.type, selector).method());
    FunctionLowering thunk =
        fn.wrapper(
            name(operand.type, method).plus("-late"),
            Layout.signature(method.signature()).dynamic());
    Local saved = thunk.environment.add(operand.value(), operand.kind());
    Bound bound = bind(thunk.borrowed(load(saved), operand.type), selector);
    return forward(thunk, bound.receiver(), bound, 1, selector);
  }

  /** {@code T.m} as a func value. */
  Node expression(Expr.Selector selector) {
    Type type = fn.typeOf(selector.operand());
    Member member = member(type, selector);
    FuncSymbol method = Objects.requireNonNull(member.method());
    boolean isPointer = Layout.typeKind(type) == TypeKind.POINTER;
    if (member.path().isEmpty()
        && method.receiverBase() != null
        && method.hasPointerReceiver() == isPointer) {
      return op(Op.FUNC, callee(method, type));
    }
    Signature signature = Layout.signature((FuncType) fn.typeOf(selector)).dynamic();
    FunctionLowering thunk =
        fn.wrapper(
            new FunctionName(name(type, method).symbol, wrapperName(type, method)), signature);
    Bound bound =
        bind(
            new Place.InFrame(thunk, thunk.body.parameter(1), type, Place.Holding.BORROWED),
            selector);
    return forward(thunk, bound.receiver(), bound, 2, selector);
  }

  /** The name of a function that forwards to the method from a receiver of the given type. */
  private FunctionName name(Type receiver, FuncSymbol method) {
    String type = fn.pkg.symbols.type(receiver);
    return new FunctionName(
        "(" + type + ")." + Symbols.qualified(method),
        method.receiverBase() != null
            ? Symbols.functionName(method)
            : wrapperName(receiver, method));
  }

  /** What Go calls the function that is the method of exactly this type. */
  private String wrapperName(Type receiver, FuncSymbol method) {
    Type base = receiver instanceof PointerType pointer ? pointer.element() : receiver;
    if (!(base instanceof NamedType named)) {
      return "go:" + fn.pkg.symbols.type(receiver) + "." + method.name();
    }
    GoPackage pkg = named.symbol().pkg();
    String name = Symbols.receiverName(named);
    return (pkg == Universe.PACKAGE ? "go:builtin" : pkg.prefix())
        + (base == receiver ? "." + name + "." : ".(*" + name + ").")
        + method.name();
  }

  /** Ends a thunk with a call that passes on its parameters from {@code firstArgument} on. */
  private Node forward(
      FunctionLowering thunk, Operand receiver, Bound bound, int firstArgument, Expr selector) {
    List<Node> operands = new ArrayList<>();
    operands.add(receiver.lent());
    for (int i = 0; i < bound.method().signature().params().size(); i++) {
      operands.add(load(thunk.body.parameter(firstArgument + i)));
    }
    int line = fn.line(selector.pos());
    thunk.body.line(line);
    thunk.body.add(
        op(Op.RETURN, op(CallLowering.opcodeFor(bound.target()), bound.target(), operands)));
    return thunk.finishClosure(line);
  }
}
