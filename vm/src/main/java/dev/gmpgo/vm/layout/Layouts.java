package dev.gmpgo.vm.layout;

import dev.gmpgo.runtime.sched.RuntimeFault;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * The struct classes of one image, by shape. The build ships the common ones, so most runs never
 * load the generator.
 */
public final class Layouts {
  /** In a package of their own, since they use the values that lie above this one. */
  public static final String CLASS_PREFIX = "dev.gmpgo.vm.structs.Struct_";

  /** Ends the name of the class that holds a layout's VarHandles, loaded at its first CAS. */
  static final String HANDLES_SUFFIX = "_Handles";

  /** With many more, the method that makes the VarHandles would pass the JVM's 64 KB. */
  private static final int MAX_FIELDS = 3000;

  private final ClassLoader loader;
  private final Map<String, Struct> prototypes = new HashMap<>();

  private final Set<String> viewed = new HashSet<>();

  public Layouts(ClassLoader loader) {
    this.loader = loader;
  }

  public static String className(String shape) {
    return CLASS_PREFIX.concat(shape);
  }

  /** The class files of a shape's layout, by class name. */
  public static Map<String, byte[]> classFiles(String shape) {
    String name = className(shape);
    String handles = name + HANDLES_SUFFIX;
    return Map.of(name, classFile(name, Struct.class), handles, classFile(handles, Struct.class));
  }

  /**
   * Generates the class of this name, which begins with {@link #CLASS_PREFIX}. A layout extends
   * {@code base}.
   */
  public static byte[] classFile(String className, Class<? extends Struct> base) {
    String shape = className.substring(CLASS_PREFIX.length());
    return shape.endsWith(HANDLES_SUFFIX)
        ? new LayoutWriter(shape.substring(0, shape.indexOf('_'))).handles()
        : new LayoutWriter(shape).layout(base);
  }

  public synchronized Struct prototype(String shape) {
    Struct prototype = prototypes.get(shape);
    if (prototype == null) {
      if (shape.length() > MAX_FIELDS) {
        throw new RuntimeFault(
            RuntimeFault.Kind.FATAL,
            "a struct or closure holds more than "
                + MAX_FIELDS
                + " values, which is gmpgo's limit");
      }
      prototype = instantiate(className(shape));
      prototypes.put(shape, prototype);
    }
    return prototype;
  }

  /** Says that package unsafe has made a struct of the shape that is not of its layout. */
  public synchronized void noteView(String shape) {
    viewed.add(shape);
  }

  public synchronized boolean hasView(String shape) {
    return viewed.contains(shape);
  }

  public synchronized boolean hasAnyView() {
    return !viewed.isEmpty();
  }

  private Struct instantiate(String className) {
    try {
      return (Struct) loader.loadClass(className).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot make a " + className, e);
    }
  }
}
