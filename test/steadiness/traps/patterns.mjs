// robots.txt patterns that hold under any language prefix, since the languages are data.

export const anyKey = (key) => [`/*?${key}=`, `/*&${key}=`];
export const anyPath = (path) => [path, `/*${path}`];
