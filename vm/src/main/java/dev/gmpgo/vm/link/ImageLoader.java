package dev.gmpgo.vm.link;

import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.layout.Layouts;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.link.Generators.Translations;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Defines the classes that one image generates, so that they are unloaded with it. A class that the
 * build has already generated is found in the parent.
 */
public final class ImageLoader extends ClassLoader {
  static {
    // Translating takes the image's lock, under which stubs are loaded: one lock would deadlock.
    registerAsParallelCapable();
  }

  /** If so, the image's layouts are not those that the build generated. */
  public final boolean locatesStructs;

  /** Set, if at all, before anything is linked. */
  @Nullable KeptClasses kept;

  private final Image image;
  private final Generators generators;
  private volatile @Nullable Translations translator;
  private volatile long lastWorkNanos;

  ImageLoader(Image image, Generators generators) {
    super(ImageLoader.class.getClassLoader());
    this.image = image;
    this.generators = generators;
    this.locatesStructs = generators.structBase() != Struct.class;
  }

  public <T> T instantiate(String className, Class<T> type) {
    try {
      return type.cast(loadClass(className).getConstructor().newInstance());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot make a " + className, e);
    }
  }

  /** Made at first use, since it brings ASM with it. */
  public synchronized Translations translator() {
    Translations known = translator;
    if (known == null) {
      known = generators.newTranslations(image);
      translator = known;
    }
    return known;
  }

  public @Nullable KeptClasses kept() {
    return kept;
  }

  boolean hasTranslator() {
    return translator != null;
  }

  /** Notes that code has just been linked or generated, and so is cold. */
  void noteWork() {
    lastWorkNanos = System.nanoTime();
  }

  public long lastWorkNanos() {
    return lastWorkNanos;
  }

  synchronized Native stub(Code code) {
    String name = Native.stubName(code.nativeMethod);
    try {
      loadClass(name);
    } catch (ClassNotFoundException notPregenerated) {
      define(name, generators.stub(code, this));
    }
    return instantiate(name, Native.class);
  }

  /** Spares the parent a search of every jar for a class that it cannot have. */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (!name.startsWith(Translations.CLASS_PREFIX)
        && !(locatesStructs && name.startsWith(Layouts.CLASS_PREFIX))) {
      return super.loadClass(name, resolve);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : findClass(name);
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (name.startsWith(Layouts.CLASS_PREFIX) || name.startsWith(Translations.CALL_PREFIX)) {
      return define(name, keptOrGenerated(name));
    }
    byte[] translated =
        name.startsWith(Translations.CLASS_PREFIX) ? translator().classFile(name) : null;
    if (translated == null) {
      throw new ClassNotFoundException(name);
    }
    return define(name, translated);
  }

  /** For a class that its name alone describes. */
  private byte[] keptOrGenerated(String name) {
    KeptClasses earlier = kept;
    byte[] classFile = earlier == null ? null : earlier.find(name);
    if (classFile == null) {
      classFile =
          name.startsWith(Layouts.CLASS_PREFIX)
              ? Layouts.classFile(name, generators.structBase())
              : Objects.requireNonNull(translator().classFile(name));
      if (earlier != null) {
        earlier.add(name, classFile);
      }
    }
    return classFile;
  }

  private Class<?> define(String name, byte[] classFile) {
    noteWork();
    return defineClass(name, classFile, 0, classFile.length);
  }
}
