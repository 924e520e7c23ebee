package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.field;
import static dev.gmpgo.compiler.ir.Nodes.load;
import static dev.gmpgo.compiler.ir.Nodes.nil;
import static dev.gmpgo.compiler.ir.Nodes.op;
import static dev.gmpgo.compiler.ir.Nodes.store;

import dev.gmpgo.compiler.ir.Body;
import dev.gmpgo.compiler.ir.Local;
import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.vm.bytecode.Assembler;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;
import java.util.ArrayList;
import java.util.List;

/** What a closure takes from the function that makes it. */
final class Environment {
  private final Body body;
  private final List<Node> sources = new ArrayList<>();
  private final List<Local> locals = new ArrayList<>();

  Environment(Body body) {
    this.body = body;
  }

  /** A local of the closure that starts with a value which its maker computes. */
  Local add(Node source, Kind kind) {
    Local local = body.newLocal(kind);
    sources.add(source);
    locals.add(local);
    return local;
  }

  int size() {
    return locals.size();
  }

  /** Makes the closure's body begin by filling those locals, and returns the code of its maker. */
  Node close(int line) {
    Constant callee = new Constant.Callee(body.header().symbol(), body.header().signature());
    if (locals.isEmpty()) {
      return op(Op.CLOSURE, callee, nil());
    }
    StringBuilder kinds = new StringBuilder();
    for (Local local : locals) {
      kinds.append(local.kind().letter);
    }
    String shape = kinds.toString();
    for (int i = 0; i < locals.size(); i++) {
      Local local = locals.get(i);
      Node struct = op(Op.CLOSURE_ENV, load(body.parameter(0)));
      int get = Assembler.forKind(Op.FIELD_GET_W, local.kind());
      body.addToPrologue(store(local, field(get, shape, i, struct)), line);
    }
    return op(Op.CLOSURE, callee, op(Op.STRUCT, new Constant.Shape(shape), sources));
  }
}
