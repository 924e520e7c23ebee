package dev.gmpgo.engine.debug.history;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** One field of many objects, by reflection. Any primitive is a word that has its bits. */
class FieldAccessor {
  final Field field;

  /** The field has been made accessible. */
  FieldAccessor(Field field) {
    this.field = field;
  }

  /** The first of the objects, from {@code from} on, that differs from its column; or else -1. */
  int nextChange(Object[] objects, @Nullable Object[] column, int from) {
    for (int i = from; i < objects.length; i++) {
      if (ref(objects[i]) != column[i]) {
        return i;
      }
    }
    return -1;
  }

  int nextChange(Object[] objects, long[] column, int from) {
    for (int i = from; i < objects.length; i++) {
      if (word(objects[i]) != column[i]) {
        return i;
      }
    }
    return -1;
  }

  @Nullable Object ref(Object object) {
    try {
      return field.get(object);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  long word(Object object) {
    Class<?> type = field.getType();
    try {
      if (type == double.class) {
        return Double.doubleToRawLongBits(field.getDouble(object));
      } else if (type == float.class) {
        return Float.floatToRawIntBits(field.getFloat(object));
      }
      return type != boolean.class ? field.getLong(object) : field.getBoolean(object) ? 1 : 0;
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  final void setRef(Object object, @Nullable Object value) {
    try {
      field.set(object, value);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  final void setWord(Object object, long word) {
    Class<?> type = field.getType();
    try {
      if (type == long.class) {
        field.setLong(object, word);
      } else if (type == int.class) {
        field.setInt(object, (int) word);
      } else if (type == boolean.class) {
        field.setBoolean(object, word != 0);
      } else if (type == double.class) {
        field.setDouble(object, Double.longBitsToDouble(word));
      } else if (type == float.class) {
        field.setFloat(object, Float.intBitsToFloat((int) word));
      } else if (type == byte.class) {
        field.setByte(object, (byte) word);
      } else if (type == short.class) {
        field.setShort(object, (short) word);
      } else {
        field.setChar(object, (char) word);
      }
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
