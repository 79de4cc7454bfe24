import { Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClass } from './button';

/** A real file input that looks like a button. The same file can be chosen twice running. */
export function FileButton({
  label,
  accept,
  onFile,
}: {
  label: string;
  accept?: string;
  onFile: (file: File) => void;
}): ReactNode {
  return (
    <label
      className={`${buttonClass()} relative cursor-pointer has-focus-visible:outline-2 has-focus-visible:outline-accent`}
    >
      <Upload /> {label}
      <input
        type="file"
        accept={accept}
        className="absolute inset-0 w-full cursor-pointer text-[0px] opacity-0"
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) onFile(file);
          target.value = '';
        }}
      />
    </label>
  );
}
