package dev.gmpgo.vm;

import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.natives.Native;
import dev.gmpgo.vm.natives.StubWriter;
import dev.gmpgo.vm.value.Layouts;

/**
 * Defines the classes that one image generates, so that they are unloaded with it. A class that the
 * build has already generated is found in the parent.
 */
public final class ImageLoader extends ClassLoader {
  ImageLoader() {
    super(ImageLoader.class.getClassLoader());
  }

  public <T> T instantiate(String className, Class<T> type) {
    try {
      return type.cast(loadClass(className).getConstructor().newInstance());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot make a " + className, e);
    }
  }

  synchronized Native stub(Code code) {
    String name = Native.stubName(code.nativeMethod);
    try {
      loadClass(name);
    } catch (ClassNotFoundException notPregenerated) {
      define(name, StubWriter.classFile(code, this));
    }
    return instantiate(name, Native.class);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (name.startsWith(Layouts.CLASS_PREFIX)) {
      return define(name, Layouts.classFile(name));
    }
    throw new ClassNotFoundException(name);
  }

  private Class<?> define(String name, byte[] classFile) {
    return defineClass(name, classFile, 0, classFile.length);
  }
}
