export const formatCount = (count) => count.toLocaleString('en-US');

export const formatShape = (shape) => shape.join(' × ');

export const formatWord = (word) => word.toString(16).padStart(8, '0');

/** Quotes a visitor's text, cut to a length that cannot swamp a message. */
export const quote = (text) => `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;
