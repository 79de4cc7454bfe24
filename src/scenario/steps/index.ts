import type { StepType } from '../step';
import { appearance } from './appearance';
import { attack } from './attack';
import { caption } from './caption';
import { click } from './click';
import { copy } from './copy';
import { cue } from './cue';
import { download } from './download';
import { expect } from './expect';
import { highlight } from './highlight';
import { hover } from './hover';
import { lab } from './lab';
import { language } from './language';
import { leak } from './leak';
import { open } from './open';
import { paste } from './paste';
import { press } from './press';
import { protect } from './protect';
import { reset } from './reset';
import { screenshot } from './screenshot';
import { scroll } from './scroll';
import { select } from './select';
import { theme } from './theme';
import { type } from './type';
import { upload } from './upload';
import { wait } from './wait';

export const STEPS: ReadonlyMap<string, StepType> = new Map(
  Object.entries({
    open,
    click,
    hover,
    highlight,
    scroll,
    type,
    select,
    press,
    copy,
    paste,
    upload,
    download,
    caption,
    cue,
    wait,
    lab,
    leak,
    attack,
    protect,
    expect,
    theme,
    appearance,
    language,
    screenshot,
    reset,
  }),
);
