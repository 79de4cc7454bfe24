import { Switch as Radix } from 'radix-ui';
import type { ComponentProps, ReactNode } from 'react';

export function Switch(props: ComponentProps<typeof Radix.Root>): ReactNode {
  return (
    <Radix.Root
      className="h-5 w-9 shrink-0 rounded-full bg-soft/45 p-0.5 transition-colors data-[state=checked]:bg-safe"
      {...props}
    >
      <Radix.Thumb className="block size-4 rounded-full bg-white shadow transition-transform data-[state=checked]:translate-x-4 rtl:data-[state=checked]:-translate-x-4" />
    </Radix.Root>
  );
}
