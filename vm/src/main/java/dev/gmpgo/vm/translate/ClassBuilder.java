package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.SWAP;
import static org.objectweb.asm.Opcodes.V1_5;

import dev.gmpgo.vm.bytecode.Signature;
import dev.gmpgo.vm.bytecode.SmallShapes;
import dev.gmpgo.vm.helper.Windows;
import dev.gmpgo.vm.layout.FieldAccess;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.stub.InvokeWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** The class around one translated body: its constants, its private methods and its ways in. */
final class ClassBuilder {
  /** The static method of a function's class. */
  static final String RUN = "run";

  /**
   * The Java stack that one nest of translated calls may use, by the translator's estimates. The
   * rest of an M's stack is the margin for error, and for natives and class loading.
   */
  static final int STACK_BUDGET_BYTES = 6 << 20;

  /** A call through an interface that is made by name, if that holds this type. */
  record Dispatch(dev.gmpgo.vm.type.Type type, Image.Selector selector, Function called) {}

  final Translator translator;
  final Function function;
  final String name;
  final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);

  private final List<Object> constants = new ArrayList<>();
  private final IdentityHashMap<Object, Integer> constantNumbers = new IdentityHashMap<>();
  private final Map<String, String> privateMethods = new HashMap<>();

  /** Those that the class's body may call, to be written if it does. */
  private final List<SpillClass> spillClasses = new ArrayList<>();

  final List<Dispatch> dispatches = new ArrayList<>();

  ClassBuilder(Translator translator, String className, Function function, String superName) {
    this.translator = translator;
    this.function = function;
    name = className.replace('.', '/');
    writer.visit(V1_5, ACC_PUBLIC | ACC_FINAL | ACC_SUPER, name, null, superName, null);
    Jvm.writeConstructor(writer, superName);
  }

  /** Writes the ways into a function from the interpreter and from a dynamic call. */
  void writeEntries() {
    Signature signature = function.code.header.signature();
    writeInvoke(signature);
    writeCall(signature);
  }

  /** Whether a body of the function is translated as a {@linkplain Steadiness steady} one. */
  boolean isSteady(Body body) {
    return !body.isResumption() && translator.steadiness.isSteady(function);
  }

  SpillClass spillClass(String suffix, Body body) {
    SpillClass made = new SpillClass(name.concat(suffix), function, body);
    spillClasses.add(made);
    return made;
  }

  /** Pushes {@code value} from a static final field, which HotSpot treats as a constant. */
  void pushConstant(MethodVisitor out, Object value) {
    String field = "k" + numberOf(value);
    out.visitFieldInsn(GETSTATIC, name, field, Type.getDescriptor(value.getClass()));
  }

  /** The number of an object among the class's constants. */
  int numberOf(Object value) {
    Integer number = constantNumbers.get(value);
    if (number == null) {
      number = constants.size();
      constants.add(value);
      constantNumbers.put(value, number);
    }
    return number;
  }

  /** Calls a function's class by name, which has it translated when the call is first made. */
  void callDirectly(MethodVisitor out, Function callee) {
    callByName(out, new Source(callee, Source.ENTRY));
  }

  /** Likewise for that class or for an {@linkplain Body#ATTEMPT attempt}'s. */
  void callByName(MethodVisitor out, Source callee) {
    String descriptor = translator.descriptor(callee.function(), callee.body());
    out.visitMethodInsn(INVOKESTATIC, translator.internalName(callee), RUN, descriptor, false);
  }

  /**
   * Likewise, with the parameters of a dynamic call, of which the context is in JVM local {@code
   * slot}.
   */
  void passOn(MethodVisitor out, Function callee, int slot) {
    out.visitVarInsn(ALOAD, slot);
    out.visitVarInsn(ILOAD, slot + 1);
    int next = slot + 2;
    for (int param = 0; param < callee.paramCount; param++) {
      String kinds = Signatures.kinds(callee.code.header.signature(), param);
      for (Operand part : Signatures.inSlots(kinds, next)) {
        part.load(out, this);
        next += Jvm.size(part.kind());
      }
      splitIfWindow(out, callee, param);
    }
    callDirectly(out, callee);
    joinIfWindow(out, callee, slot);
  }

  /** Makes an object of the callee's result on the JVM's stack, if that is a window. */
  private void joinIfWindow(MethodVisitor out, Function callee, int contextSlot) {
    String form = translator.conventions.of(callee).resultStruct();
    if (Split.isWindow(form)) {
      for (int part = 1; part <= 2; part++) {
        out.visitVarInsn(ALOAD, contextSlot);
        out.visitTypeInsn(CHECKCAST, Jvm.CONTEXT);
        Signatures.resultField(out, GETFIELD, 'i', part);
      }
      String join = form.equals(Split.SLICE) ? "wholeSlice" : "wholeString";
      translator.helpers.find(Windows.class, join).call(out);
    }
  }

  /** Replaces the argument on the JVM's stack by its parts, if that is how it is passed. */
  private void splitIfWindow(MethodVisitor out, Function callee, int param) {
    String form = translator.conventions.of(callee).paramStruct(param);
    if (Split.isWindow(form)) {
      out.visitTypeInsn(CHECKCAST, Split.wholeClass(form));
      out.visitInsn(DUP);
      Split.length(out, form, translator.helpers);
      out.visitInsn(ICONST_0);
      out.visitInsn(SWAP);
    }
  }

  boolean hasPrivateMethod(String key) {
    return privateMethods.containsKey(key);
  }

  /** Begins the static method that {@code key} stands for in this class. */
  MethodVisitor beginPrivateMethod(String key, String prefix, String descriptor) {
    String method = prefix + privateMethods.size();
    privateMethods.put(key, method);
    return writer.visitMethod(ACC_PRIVATE | ACC_STATIC, method, descriptor, null, null);
  }

  void callPrivateMethod(MethodVisitor out, String key, String descriptor) {
    out.visitMethodInsn(INVOKESTATIC, name, privateMethods.get(key), descriptor, false);
  }

  Translation finish() {
    MethodVisitor out = writer.visitMethod(ACC_STATIC, "<clinit>", "()V", null, null);
    out.visitLdcInsn(Type.getObjectType(name));
    translator.helpers.find(Translator.class, "constantsOf").call(out);
    for (int i = 0; i < constants.size(); i++) {
      Type type = Type.getType(constants.get(i).getClass());
      writer.visitField(ACC_STATIC | ACC_FINAL, "k" + i, type.getDescriptor(), null, null);
      out.visitInsn(DUP);
      Jvm.pushInt(out, i);
      out.visitInsn(AALOAD);
      out.visitTypeInsn(CHECKCAST, type.getInternalName());
      out.visitFieldInsn(PUTSTATIC, name, "k" + i, type.getDescriptor());
    }
    Jvm.end(out, RETURN);
    List<SpillClass> called = new ArrayList<>();
    for (SpillClass spills : spillClasses) {
      if (!spills.isEmpty()) {
        called.add(spills);
      }
    }
    return new Translation(writer.toByteArray(), constants, called, Translation.UNCUT);
  }

  private void writeInvoke(Signature signature) {
    InvokeWriter invoke = new InvokeWriter(writer, signature);
    invoke.loadContext();
    Jvm.pushInt(invoke.out, STACK_BUDGET_BYTES);
    for (int i = 0; i < signature.params().length(); i++) {
      String struct = signature.paramStruct(i);
      invoke.loadArgument(i);
      if (struct.isEmpty()) {
        splitIfWindow(invoke.out, function, i);
      } else {
        splitStruct(invoke.out, struct, InvokeWriter.FIRST_FREE);
      }
    }
    callDirectly(invoke.out, function);
    joinIfWindow(invoke.out, function, InvokeWriter.CONTEXT);
    if (!signature.resultStruct().isEmpty()) {
      joinResult(invoke, signature.resultStruct());
    }
    invoke.finish();
  }

  /** Replaces a small struct by its leaves. It may use the JVM's locals from {@code slot}. */
  private static void splitStruct(MethodVisitor out, String small, int slot) {
    String shape = SmallShapes.outer(small);
    List<String> inner = SmallShapes.inner(small);
    out.visitTypeInsn(CHECKCAST, Jvm.layout(shape));
    out.visitVarInsn(ASTORE, slot);
    for (int field = 0; field < shape.length(); field++) {
      out.visitVarInsn(ALOAD, slot);
      FieldAccess.read(out, shape, field);
      if (!inner.get(field).isEmpty()) {
        splitStruct(out, inner.get(field), slot + 1);
      }
    }
  }

  /** Makes the returned struct an object, unless the call has stopped. */
  private void joinResult(InvokeWriter invoke, String shape) {
    Label finished = new Label();
    invoke.loadContext();
    invoke.out.visitFieldInsn(GETFIELD, Jvm.CONTEXT, "stopped", "Z");
    invoke.out.visitJumpInsn(IFEQ, finished);
    invoke.out.visitInsn(RETURN);
    invoke.out.visitLabel(finished);
    List<Operand> leaves = Signatures.inSlots(Split.kinds(shape), InvokeWriter.FIRST_FREE);
    leaves.get(0).store(invoke.out);
    for (int i = 1; i < leaves.size(); i++) {
      invoke.loadContext();
      Signatures.resultField(invoke.out, GETFIELD, leaves.get(i).kind(), i);
      leaves.get(i).store(invoke.out);
    }
    new Split(shape, leaves).join(invoke.out, this);
  }

  private void writeCall(Signature signature) {
    String descriptor = Signatures.descriptor(signature);
    MethodVisitor out = writer.visitMethod(ACC_PUBLIC, "call", descriptor, null, null);
    passOn(out, function, 1);
    Jvm.end(out, Signatures.returnOpcode(signature));
  }
}
