// Generated from js/ by `make wasm`.
var __defProp=Object.defineProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})};var nameGetter=Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Int8Array.prototype),Symbol.toStringTag)?.
get,typedArrayName=value2=>nameGetter.call(value2),isTypedArray=value2=>typedArrayName(value2)!==void 0;function checkAttached(fn2,name,data){
if(!(data.length>0))try{data.at(0)}catch{throw new TypeError(`${fn2}: ${name} has lost its buffer, which was d\
etached or resized`)}}var isShared=({buffer})=>buffer[Symbol.toStringTag]!=="ArrayBuffer";function mayOverlap(a,b){
return(a.buffer===b.buffer||isShared(a)&&isShared(b))&&a.byteOffset<b.byteOffset+b.byteLength&&b.byteOffset<a.
byteOffset+a.byteLength}function overlaps(a,b){if(!mayOverlap(a,b))return!1;if(a.buffer===b.buffer)return!0;let[
probed,watched]=[a,b].map(({buffer})=>new Uint8Array(buffer,Math.max(a.byteOffset,b.byteOffset))),before=watched[0];
probed[0]^=1;let isSame=watched[0]!==before;return probed[0]^=1,isSame}var MOST_ITEMS_SHOWN=8,MOST_CHARACTERS_SHOWN=40;function show(value2,depth=0){if(typeof value2=="string")return`\
'${value2.slice(0,MOST_CHARACTERS_SHOWN)}${value2.length>MOST_CHARACTERS_SHOWN?"...":""}'`;if(typeof value2=="\
bigint")return`${value2}n`;if(typeof value2=="function")return"a function";if(typeof value2!="object"||value2===
null)return Object.is(value2,-0)?"-0":String(value2);let typedName=typedArrayName(value2);if(typedName)return`${typedName}\
(${value2.length})`;if(Array.isArray(value2))return depth>1?"[...]":`[${Array.from(value2.slice(0,MOST_ITEMS_SHOWN),
item=>show(item,depth+1)).join(", ")}${value2.length>MOST_ITEMS_SHOWN?", ...":""}]`;let kind=Object.prototype.
toString.call(value2).slice(8,-1);return kind==="Object"?`{ ${Object.keys(value2).slice(0,MOST_ITEMS_SHOWN).join(
", ")} }`:kind}function refusal(Kind){return(fn2,name,expected,value2,advice)=>new Kind(`${fn2}: ${name} must \
be ${expected}, but got ${show(value2)}${advice?`; ${advice}`:""}`)}var wrongType=refusal(TypeError),wrongValue=refusal(
RangeError);var NO_OPTIONS=Object.freeze({});function editDistance(a,b){let row=Array.from({length:b.length+1},(_,j)=>j);for(let i=0;i<
a.length;i++){let next=[i+1];for(let j=0;j<b.length;j++)next.push(Math.min(row[j]+ +(a[i]!==b[j]),row[j+1]+1,next[j]+
1));row=next}return row[b.length]}function nearestName(name,known){let plain=text2=>text2.slice(0,40).toLowerCase().
replaceAll("_",""),distances=known.map(candidate=>editDistance(plain(name),plain(candidate)));return known[distances.
indexOf(Math.min(...distances))]}var isRecord=value2=>typeof value2=="object"&&value2!==null&&!Array.isArray(value2)&&
!isTypedArray(value2);function checkOptions(fn2,options,known,name="options"){if(options===void 0)return NO_OPTIONS;
if(!isRecord(options)||Symbol.toStringTag in options)throw wrongType(fn2,name,"an object",options);for(let given in options){
if(known.includes(given))continue;let advice=known.length?`did you mean '${nearestName(given,known)}'? It take\
s ${known.join(", ")}`:"it takes none";throw new TypeError(`${fn2}: unknown option ${show(given)} in ${name}; ${advice}`)}
return options}function checkInteger(fn2,name,value2,min2=0,max2=Number.MAX_SAFE_INTEGER){if(typeof value2!="n\
umber"&&typeof value2!="bigint")throw wrongType(fn2,name,"an integer",value2);let number=Number(value2);if(Number.
isInteger(number)&&number>=min2&&number<=max2)return number+0;throw wrongValue(fn2,name,`an integer from ${min2}\
 to ${max2}`,value2)}function checkBigInteger(fn2,name,value2,min2,max2){if(typeof value2!="number"&&typeof value2!=
"bigint")throw wrongType(fn2,name,"an integer",value2);if(typeof value2=="number"&&!Number.isSafeInteger(value2))
throw wrongValue(fn2,name,"an integer, written as a bigint from 2^53 on",value2);if(value2>=min2&&value2<=max2)
return BigInt(value2);throw wrongValue(fn2,name,`an integer from ${min2} to ${max2}`,value2)}function checkFinite(fn2,name,value2){
if(typeof value2!="number")throw wrongType(fn2,name,"a number",value2);if(!Number.isFinite(value2))throw wrongValue(
fn2,name,"finite",value2);return value2}function checkBoolean(fn2,name,value2){if(typeof value2!="boolean")throw wrongType(
fn2,name,"true or false",value2);return value2}function checkChoice(fn2,name,value2,choices){let choice2=value2;
if(choices.includes(choice2))return choice2;throw(typeof value2=="string"?wrongValue:wrongType)(fn2,name,`one \
of '${choices.join("', '")}'`,value2)}var tr_dtype={bool:0,int8:1,int16:2,int32:3,int64:4,uint8:5,uint16:6,uint32:7,uint64:8,float16:9,bfloat16:10,float32:11,
float64:12,complex64:13,complex128:14},TR_MAX_RANK=16,TR_MAX_WORKING_MIB=2048,TR_IMPL_THREEFRY2X32=0;var TR_IMPL_RBG=4;var tr_impl={threefry2x32:0,threefry4x32:1,philox2x32:2,philox4x32:3,rbg:4,unsafeRbg:5},TR_LEGACY_LAYOUT=8,TR_MAX_KEY_WORDS=4,
TR_SAMPLER_KEY=0,TR_SAMPLER_SPLIT=1,TR_SAMPLER_FOLD_IN=2;var TR_SAMPLER_SEPARATE_POISSON=36,TR_SAMPLER_PERMUTATION=37;var TR_SAMPLER_SEPARATE_BINOMIAL=39;var TR_SAMPLER_DISTINCT_CHOICE=42;var TR_SAMPLER_DISTINCT_CATEGORICAL=44;var tr_sampler={key:0,split:1,foldIn:2,bits:3,uniform:4,normal:5,bernoulli:6,cauchy:7,doubleSidedMaxwell:8,exponential:9,
geometric:10,gumbel:11,laplace:12,logistic:13,lognormal:14,maxwell:15,pareto:16,rademacher:17,randint:18,rayleigh:19,
triangular:20,truncatedNormal:21,wald:22,weibullMin:23,gamma:24,loggamma:25,beta:26,chisquare:27,f:28,t:29,generalizedNormal:30,
dirichlet:31,ball:32,multivariateNormal:33,orthogonal:34,poisson:35,separatePoisson:36,permutation:37,binomial:38,
separateBinomial:39,multinomial:40,choice:41,distinctChoice:42,categorical:43,distinctCategorical:44,count:45};var tr_mode={low:0,high:1,highest:2},TR_UNTILED=0,TR_TILES_NUMBERED=1,TR_TILES_OPEN=2,TR_TILES_LISTED=3;var TR_MAX_PARAMETERS=3,TR_MAX_SETTINGS=4,TR_SMALL_MEAN=10,TR_FFT_TYPE_FFT=0,TR_FFT_TYPE_IFFT=1,TR_FFT_TYPE_RFFT=2,
TR_FFT_TYPE_IRFFT=3;var tr_fft_type={fft:0,ifft:1,rfft:2,irfft:3,hfft:4,ihfft:5},TR_FFT_NORM_BACKWARD=0;var tr_fft_norm={backward:0,ortho:1,forward:2},TR_FIELD_MAX_RANK=3;var tr_signal_window={boxcar:0,hann:1,hamming:2,blackman:3,blackmanharris:4,nuttall:5,flattop:6,bartlett:7},TR_OP_INPUT=0,
TR_OP_CONSTANT=1;var TR_OP_OUTPUT=3;var TR_OP_WORD=18;var TR_OP_BLOCKED_FOLD_IN=21;var tr_op={input:0,constant:1,literal:2,output:3,get:4,swap:5,set:6,addUpdate:7,fori:8,end:9,carry:10,yield:11,
dynamicSlice:12,dynamicUpdateSlice:13,reshape:14,broadcast:15,sum:16,convert:17,word:18,fft:19,foldIn:20,blockedFoldIn:21,
split:22,bits:23,uniform:24,normal:25,select:26,add:27,sub:28,mul:29,div:30,min:31,max:32,lt:33,eq:34,neg:35,abs:36,
sqrt:37,exp:38,log:39,real:40,imag:41,conj:42},TR_MAX_EQUATIONS=1e5,TR_MAX_LOOP_DEPTH=64;var TR_MAX_LABEL=48;var TR_FAULT_NONE=0,TR_FAULT_NO_MEMORY=1;var TR_FAULT_TOO_LONG=3,TR_FAULT_TOO_DEEP=4,TR_FAULT_TOO_LARGE=5,TR_FAULT_ESCAPED=6,TR_FAULT_REF_AS_VALUE=7,TR_FAULT_DTYPE=8,
TR_FAULT_MIXED_DTYPES=9,TR_FAULT_SHAPE=10,TR_FAULT_POSITION_TYPE=11,TR_FAULT_POSITION_COUNT=12,TR_FAULT_OUT_OF_RANGE=13,
TR_FAULT_DIVIDE_BY_ZERO=14,TR_FAULT_BOUNDS=15;var TR_TF_PHILOX=1,TR_TF_THREEFRY=2,TR_TF_AUTO_SELECT=3;var tr_tf_distribution={integers:0,uniform:1,normal:2,truncatedNormal:3,gamma:4,poisson:5,binomial:6,categorical:7},
TR_TF_NO_FAULT=0,TR_TF_BAD_FIRST=1;var TR_TF_WINDOW=16384,TR_TF_SPARE_BYTES=32,TR_TF_BLOCKS_APART=256,TR_SHAPE_BYTES=68;var TR_SHAPE_AT_DIMS=4,TR_AXIS_BYTES=24,TR_AXIS_AT_LENGTH=0,TR_AXIS_AT_START=8,TR_AXIS_AT_SIZE=16,TR_AXIS_AT_TILES=20,
TR_PARAMETER_BYTES=72,TR_PARAMETER_AT_DATA=0,TR_PARAMETER_AT_SHAPE=4,TR_REQUEST_BYTES=656,TR_REQUEST_AT_SAMPLER=0,
TR_REQUEST_AT_DTYPE=4,TR_REQUEST_AT_WIDTH=8,TR_REQUEST_AT_PRNG=12,TR_REQUEST_AT_X64=16,TR_REQUEST_AT_KEYS=20,TR_REQUEST_AT_KEY_COUNT=24,
TR_REQUEST_AT_TILING=28,TR_REQUEST_AT_RANK=32,TR_REQUEST_AT_SETTINGS=36,TR_REQUEST_AT_PARAMETERS=52,TR_REQUEST_AT_AXES=272,
TR_FFT_SPEC_BYTES=216,TR_FFT_SPEC_AT_TYPE=0,TR_FFT_SPEC_AT_NORM=4,TR_FFT_SPEC_AT_TRANSPOSED=8,TR_FFT_SPEC_AT_DTYPE=12,
TR_FFT_SPEC_AT_SHAPE=16,TR_FFT_SPEC_AT_AXIS_COUNT=84,TR_FFT_SPEC_AT_AXES=88,TR_FFT_SPEC_AT_LENGTHS=152;var TR_CONVOLUTION_BYTES=280,TR_CONVOLUTION_AT_DTYPE=0,TR_CONVOLUTION_AT_AXES=4,TR_CONVOLUTION_AT_A=8,TR_CONVOLUTION_AT_B=76,
TR_CONVOLUTION_AT_START=144,TR_CONVOLUTION_AT_SIZE=212,TR_STFT_FRAMES_BYTES=16,TR_STFT_FRAMES_AT_ROW_LENGTH=0,
TR_STFT_FRAMES_AT_PER_ROW=4,TR_STFT_FRAMES_AT_START=8,TR_STFT_FRAMES_AT_HOP=12;var TR_TYPE_AT_DTYPE=0,TR_TYPE_AT_PRNG=4,TR_TYPE_AT_X64=8,TR_TYPE_AT_IS_REF=12,TR_TYPE_AT_SHAPE=16;var TR_LITERAL_AT_BITS=0,TR_LITERAL_AT_LABEL=16,TR_EQUATION_BYTES=320,TR_EQUATION_AT_OP=0,TR_EQUATION_AT_OPERAND_COUNT=4,
TR_EQUATION_AT_OPERANDS=8,TR_EQUATION_AT_TYPE=80,TR_EQUATION_AT_PARAMETER=164,TR_EQUATION_AT_EXTRA=168;var TR_EQUATION_AT_ADDRESS=264;var TR_FAILURE_AT_POSITION=0,TR_FAILURE_AT_AXIS=8,TR_FAILURE_AT_EQUATION=12;var TR_PROGRAM_AT_LENGTH=0;var TR_PROGRAM_AT_RUN_BYTES=12,TR_PROGRAM_AT_WORKING_BYTES=16,TR_PROGRAM_AT_FAILURE=24,TR_PROGRAM_AT_EQUATIONS=40,
TR_BUILDER_BYTES=276,TR_BUILDER_AT_PROGRAM=0;var TR_TF_STREAM_BYTES=32,TR_TF_STREAM_AT_COUNTER=0,TR_TF_STREAM_AT_KEY=16,TR_TF_STREAM_AT_ALGORITHM=24,TR_TF_STREAM_AT_JIT=28;var TR_TF_PARAMETER_AT_VALUES=0,TR_TF_PARAMETER_AT_SHAPE=4,TR_TF_REQUEST_BYTES=352,TR_TF_REQUEST_AT_STREAM=0,TR_TF_REQUEST_AT_DISTRIBUTION=32,
TR_TF_REQUEST_AT_DTYPE=36,TR_TF_REQUEST_AT_SHAPE=40,TR_TF_REQUEST_AT_PRECISION=108,TR_TF_REQUEST_AT_FIRST=112,
TR_TF_REQUEST_AT_SECOND=184,TR_TF_REQUEST_AT_JOINT_SHAPE=256,TR_TF_REQUEST_AT_LOWEST=328,TR_TF_REQUEST_AT_SPAN=336,
TR_TF_REQUEST_AT_REFUSED=344;var STORAGE={uint8:Uint8Array,uint16:Uint16Array,uint32:Uint32Array,uint64:BigUint64Array,int8:Int8Array,int16:Int16Array,
int32:Int32Array,int64:BigInt64Array,float32:Float32Array,float64:Float64Array,bool:Uint8Array,float16:Float32Array,
bfloat16:Float32Array,complex64:Float32Array,complex128:Float64Array},DTYPE_NAMES=Object.keys(STORAGE),DTYPES=Object.
fromEntries(DTYPE_NAMES.map(name=>{let kind=name==="bfloat16"?"float":name.replace(/\d+/,""),parts=kind==="com\
plex"?2:1,Storage=STORAGE[name],bytes=parts*Storage.BYTES_PER_ELEMENT;return[name,{code:tr_dtype[name],kind,Storage,
storageName:Storage.name,parts,bytes}]})),PLAIN_DTYPES={Uint8ClampedArray:"uint8",Float16Array:"float16"};for(let name of DTYPE_NAMES)
PLAIN_DTYPES[STORAGE[name].name]??=name;function integerRange(dtype){let{kind,bytes}=DTYPES[dtype],span=kind===
"bool"?2n:1n<<BigInt(8*bytes),min2=kind==="int"?-span/2n:0n;return[min2,min2+span-1n]}function checkShape(fn2,name,value2,min2=0,max2=Number.MAX_SAFE_INTEGER){if(!Array.isArray(value2)){if(!isTypedArray(
value2))throw wrongType(fn2,name,"an array of integers, such as [2, 3]",value2);checkAttached(fn2,name,value2)}
let rank=value2.length;if(rank>TR_MAX_RANK)throw wrongValue(fn2,name,`of rank ${TR_MAX_RANK} at most`,value2);
let shape=[];for(let axis=0;axis<rank;axis++){let item=value2[axis],length=Number.isInteger(item)&&item>=min2&&
item<=max2?item:checkInteger(fn2,`${name}[${axis}]`,item,min2,max2);shape.push((length|0)===length?length|0:length)}
return shape}function sizeOf(shape){let size=1;for(let axis=0;axis<shape.length;axis++)size*=shape[axis];return size}
function sameShape(a,b){if(a.length!==b.length)return!1;for(let axis=0;axis<a.length;axis++)if(a[axis]!==b[axis])
return!1;return!0}var showShape=shape=>`[${shape.join(", ")}]`;function broadcastShapes(a,b){let[longer,shorter]=a.
length>=b.length?[a,b]:[b,a],shape=[...longer];for(let i=0,axis=longer.length-shorter.length;i<shorter.length;i++,
axis++)if(shape[axis]===1)shape[axis]=shorter[i];else if(shorter[i]!==1&&shorter[i]!==shape[axis])return;return shape}
function checkAxis(fn2,name,value2,rank){if(rank===0)throw new RangeError(`${fn2}: ${name} names an axis, but \
the array is a scalar`);let axis=checkInteger(fn2,name,value2,-rank,rank-1);return axis<0?axis+rank:axis}var MAX_ARRAY_BYTES=2**32-1;function checkedLength(fn2,name,dtype,shape){let{parts,bytes}=DTYPES[dtype],size=sizeOf(
shape),tooLarge=size>0?size*bytes>MAX_ARRAY_BYTES:Math.max(...shape)>MAX_ARRAY_BYTES;if(tooLarge||shape.length>
TR_MAX_RANK)throw new RangeError(`${fn2}: ${name}, ${dtype} of shape ${showShape(shape)}, passes the limit of `+
(tooLarge?"2^32 - 1 bytes; work in smaller pieces":`rank ${TR_MAX_RANK}`));return size*parts}function checkWorkingSet(fn2,what,bytes){
if(bytes<=TR_MAX_WORKING_MIB*2**20)return;let needed=Math.ceil(bytes/2**20);throw new RangeError(`${fn2}: ${what}\
 needs ${needed} MiB to work in, past the limit of ${TR_MAX_WORKING_MIB} MiB`)}function checkTypedArray(fn2,name,value2,dtype,length){
let data=value2,expected=DTYPES[dtype].storageName;if(typedArrayName(value2)!==expected)throw wrongType(fn2,name,
`${expected}(${length}) for ${dtype}`,value2);if(checkAttached(fn2,name,data),data.length!==length)throw wrongValue(
fn2,name,`of length ${length}`,value2);return data}function resultData(fn2,dtype,shape,out){let length=checkedLength(
fn2,"the result",dtype,shape);return out===void 0?new DTYPES[dtype].Storage(length):checkTypedArray(fn2,"out",
out,dtype,length)}var isList=value2=>Array.isArray(value2)||isTypedArray(value2);function forEachRow(fn2,name,list,shape,visit,axis=0){
if(!isList(list)||list.length!==shape[axis])throw wrongValue(fn2,`each list at depth ${axis} of ${name}`,`of l\
ength ${shape[axis]}`,list,"it is ragged");if(axis===shape.length-1)visit(list);else for(let i=0;i<shape[axis];i++)
forEachRow(fn2,name,list[i],shape,visit,axis+1)}function inferDtype(fn2,name,list,shape){let kinds2=new Set,isTyped=!1,
needsUnsigned=!1;forEachRow(fn2,name,list,shape,row=>{if(isTypedArray(row)){checkAttached(fn2,name,row),isTyped=
!0,kinds2.add(PLAIN_DTYPES[typedArrayName(row)??""]);return}let previous;for(let i=0;i<row.length;i++){let item=row[i],
type=typeof item;if(typeof item=="bigint"&&(needsUnsigned||=item>=2n**63n),type!==previous){if(previous=type,isList(
item))throw wrongValue(fn2,name,`of shape ${showShape(shape)} throughout`,list,"it is ragged");if(type!=="numb\
er"&&type!=="bigint"&&type!=="boolean")throw wrongType(fn2,`each item of ${name}`,"a number",item);kinds2.add(
type==="number"?"float64":type==="bigint"?"int64":"bool")}}});let dtype=kinds2.size===1?[...kinds2][0]:"float6\
4";return kinds2.has("int64")&&(dtype="int64"),(kinds2.has("uint64")||needsUnsigned)&&(dtype="uint64"),{dtype,
isTyped:isTyped&&kinds2.size===1}}function storeExactly(fn2,name,values,dtype,data,offset){let{kind,bytes,storageName}=DTYPES[dtype],
source=typedArrayName(values),isFloat=kind==="float"||kind==="complex";if(isFloat?source&&!source.startsWith("\
Big"):source===storageName&&kind!=="bool")data.set(values,offset);else if(isFloat)for(let i=0;i<values.length;i++)
data[offset+i]=Number(values[i]);else{let[min2,max2]=integerRange(dtype),cast=bytes===8?BigInt:Number,[low,high]=[
cast(min2),cast(max2)];for(let i=0;i<values.length;i++){let value2=values[i];if(typeof value2=="number"&&!Number.
isSafeInteger(value2)||value2<low||value2>high)throw wrongValue(fn2,name,`made of integers from ${min2} to ${max2}\
 (bigints from 2^53 on)`,value2);data[offset+i]=cast(value2)}}}function nestedShape(fn2,name,list){let shape=[];
for(let item=list;isList(item);item=item[0])if(shape.push(item.length)>TR_MAX_RANK)throw wrongValue(fn2,name,`\
of rank ${TR_MAX_RANK} at most`,list);return checkedLength(fn2,name,"float64",shape.filter(Boolean)),shape}function readNested(fn2,name,list){
let shape=nestedShape(fn2,name,list),{dtype,isTyped}=inferDtype(fn2,name,list,shape),data=new DTYPES[dtype].Storage(
checkedLength(fn2,name,dtype,shape)),offset=0;return forEachRow(fn2,name,list,shape,row=>{storeExactly(fn2,name,
row,dtype,data,offset),offset+=row.length}),{data,shape,dtype,isTyped}}function readTyped(fn2,name,value2){checkAttached(fn2,name,value2);let className=typedArrayName(value2)??"",dtype=PLAIN_DTYPES[className],
data=value2;return dtype==="float16"?data=new Float32Array(value2):className==="Uint8ClampedArray"&&(data=new Uint8Array(
value2.buffer,value2.byteOffset,value2.length)),{data,shape:[data.length],dtype,dtypeFrom:"class"}}function checkRowMajor(fn2,name,value2,shape){
let strides=value2.stride??value2.strides,isColumnMajor=value2.fortranOrder||value2.fortran_order||value2.order===
"F"||value2.order==="column-major",isPlain=!value2.offset&&(strides!==void 0||!isColumnMajor||shape.length<2);
for(let axis=shape.length-1,step=1;strides&&axis>=0;step*=shape[axis--])shape[axis]>1&&step>0&&strides[axis]!==
step&&(isPlain=!1);if(!isPlain)throw new RangeError(`${fn2}: ${name} has strides or an offset that are not pla\
in row-major; pass a copy that is`)}function readShaped(fn2,name,value2){let shape=checkShape(fn2,`${name}.sha\
pe`,value2.shape);checkRowMajor(fn2,name,value2,shape);let source=value2.data;if(!isTypedArray(source)&&!Array.
isArray(source))throw wrongType(fn2,`${name}.data`,"a typed array",source);let flat=readArray(fn2,name,source),
{data,dtype,dtypeFrom}=flat,named=value2.dtype;if(named!==void 0){dtype=checkChoice(fn2,`${name}.dtype`,named,
DTYPE_NAMES),dtypeFrom="name";let expected=DTYPES[dtype].storageName;if(flat.dtypeFrom==="values")data=dataAs(
fn2,name,flat,dtype);else if(typedArrayName(data)!==expected)throw wrongType(fn2,`${name}.data`,`a ${expected}\
 for ${dtype}`,data)}let length=checkedLength(fn2,name,dtype,shape);if(data.length!==length)throw wrongValue(fn2,
`${name}.data`,`of length ${length} for ${dtype} of shape ${showShape(shape)}`,data);return{data,shape,dtype,dtypeFrom}}
function readArray(fn2,name,value2){if(isTypedArray(value2))return readTyped(fn2,name,value2);if(typeof value2==
"number"){let data=new Float64Array(1);return data[0]=value2,{data,shape:[],dtype:"float64",dtypeFrom:"values"}}
if(typeof value2=="bigint"||typeof value2=="boolean")return{...readArray(fn2,name,[value2]),shape:[]};if(Array.
isArray(value2)){let{data,shape,dtype,isTyped}=readNested(fn2,name,value2);return{data,shape,dtype,dtypeFrom:isTyped?
"class":"values"}}if(isRecord(value2)&&"data"in value2&&"shape"in value2)return readShaped(fn2,name,value2);throw wrongType(
fn2,name,"a typed array, { data, shape }, a nested array or a number",value2)}function dataAs(fn2,name,array,dtype){
let{Storage,kind}=DTYPES[dtype],from=DTYPES[array.dtype];if(from.kind==="complex"&&kind!=="complex")throw new TypeError(
`${fn2}: ${name} must be real, but got ${array.dtype}`);if(from.Storage===Storage&&(kind!=="bool"||from.kind===
"bool"))return array.data;let data=new Storage(array.data.length);return storeExactly(fn2,name,array.data,dtype,
data,0),data}var FN="complex",complexDtype=(...parts)=>parts.some(({dtype})=>DTYPES[dtype].bytes===8*DTYPES[dtype].parts)?"\
complex128":"complex64";function interleave(parts){checkOptions(FN,parts,["re","im"],"parts");let re=readArray(
FN,"re",parts.re),im=readArray(FN,"im",parts.im);if(!sameShape(re.shape,im.shape))throw wrongValue(FN,"im's sh\
ape",`re's, ${showShape(re.shape)}`,im.shape);let dtype=complexDtype(re,im),partDtype2=dtype==="complex64"?"fl\
oat32":"float64",real2=dataAs(FN,"re",re,partDtype2),imaginary=dataAs(FN,"im",im,partDtype2),data=new DTYPES[dtype].
Storage(2*real2.length);for(let i=0;i<real2.length;i++)data[2*i]=real2[i],data[2*i+1]=imaginary[i];return{data,
shape:re.shape,dtype}}function mark(values){let array=readArray(FN,"interleaved",values),dtype=complexDtype(array),
data=dataAs(FN,"interleaved",array,dtype),shape=[...array.shape];if(DTYPES[array.dtype].kind==="complex")return{
data,shape,dtype};let last=shape.pop()??1;if(last%2)throw wrongValue(FN,"interleaved's last axis","of even len\
gth, for re, im pairs",last);return(last!==2||shape.length===0)&&shape.push(last/2),{data,shape,dtype}}function complex(values,shape){
let array=isRecord(values)&&("re"in values||"im"in values)?interleave(values):mark(values);if(shape!==void 0){
let size=sizeOf(array.shape);if(array.shape=checkShape(FN,"shape",shape),sizeOf(array.shape)!==size)throw wrongValue(
FN,"shape",`one of ${size} complex elements`,shape)}return array}var blocked_exports={};__export(blocked_exports,{blockedFoldIn:()=>blockedFoldIn,sampleBlock:()=>sampleBlock,sampleRegion:()=>sampleRegion});import{byRank,text}from"./bytes.js";function decodeBytes(text2,byRank2){let bytes=new Uint8Array(text2.length),length=0;for(let at=0;at<text2.length;at++){
let rank=text2.charCodeAt(at)-40;rank>=85&&(rank=85+(rank-85)*87+text2.charCodeAt(++at)-40),bytes[length++]=byRank2[rank]}
return bytes.subarray(0,length)}var SIMD_PROBE=[0,97,115,109,1,0,0,0,1,4,1,96,0,0,3,2,1,0,10,9,1,7,0,65,0,253,15,26,11],compiled;function whyNotCompiled(cause){
return typeof WebAssembly>"u"?"needs WebAssembly, which this engine lacks or has turned off":WebAssembly.validate(
Uint8Array.from(SIMD_PROBE))?`could not compile its WebAssembly module (${cause}); a Content-Security-Policy m\
ust allow 'wasm-unsafe-eval', and a bundle for Cloudflare Workers must use the 'workerd' export condition`:"ne\
eds WebAssembly SIMD, which this engine or processor lacks; use a current browser, or Node 20 or later"}function compiledModule(){try{return compiled??=new WebAssembly.Module(decodeBytes(text,byRank))}catch(cause){
throw new Error(`tilerand ${whyNotCompiled(cause)}`,{cause})}}var SCRATCH_BYTES=1<<20,HUGE_JOB_BYTES=64<<20,SHORT_COPY=24,floatWords=new Uint32Array(2),single=new Float32Array(
floatWords.buffer),double=new Float64Array(floatWords.buffer);function checkStatus(fn2,status){if(status===0)return;
if(status===1)throw new RangeError(`${fn2}: out of memory; work in smaller pieces`);let cause=status===3?"pass\
 the size limit":"are not valid";throw new RangeError(`${fn2}: the arguments ${cause}`)}var Core=class{#memory;#words;#views={};#top;#scratchEnd;#spilled=[];#caller="\
tilerand";constructor(){let module=compiledModule(),{exports}=new WebAssembly.Instance(module);this.c=exports,
this.#memory=exports.memory,this.#words=new Uint32Array(this.#memory.buffer),exports._initialize(),this.#top=this.
allocate(SCRATCH_BYTES),this.#scratchEnd=this.#top+SCRATCH_BYTES}get heapBytes(){return this.#memory.buffer.byteLength}#currentWords(){
return this.#words.length>0?this.#words:this.#renewViews()}#renewViews(){return this.#views={},this.#words=new Uint32Array(
this.#memory.buffer)}#view(name){return this.#currentWords(),this.#views[name]??=new DTYPES[PLAIN_DTYPES[name]].
Storage(this.#memory.buffer)}#viewLike(data){return this.#view(typedArrayName(data))}allocate(bytes){let address=bytes<
4294967296?this.c.tr_alloc(bytes)>>>0:0;return address===0&&checkStatus(this.#caller,1),address}scope(fn2,job){
let top=this.#top,spilled=this.#spilled.length,caller=this.#caller;this.#caller=fn2;try{return job(this)}finally{
for(;this.#spilled.length>spilled;)this.c.tr_free(this.#spilled.pop());this.#top=top,this.#caller=caller}}reserve(bytes){
let address=this.#top;if(bytes+32<=this.#scratchEnd-address)return this.#top+=bytes+31&-16,address;let block=this.
allocate(bytes+16);return this.#spilled.push(block),block}put(data){let address=this.reserve(data.byteLength);
return this.write(address,data),address}putShape(shape){let address=this.reserve(TR_SHAPE_BYTES);return this.setShape(
address,shape),address}write(address,data){this.#viewLike(data).set(data,address/data.BYTES_PER_ELEMENT)}read(address,target,offset=0,count=target.
length-offset){let view=this.#viewLike(target),first=address/target.BYTES_PER_ELEMENT;if(count>SHORT_COPY)target.
set(view.subarray(first,first+count),offset);else for(let i=0;i<count;i++)target[offset+i]=view[first+i]}reader(address,dtype,length){
let{Storage}=DTYPES[dtype],span=new Storage(this.#memory.buffer,address,length);return(target,offset=0)=>{span.
length!==length&&(span=new Storage(this.#memory.buffer,address,length)),target.set(span,offset)}}writer(address,dtype,length){
let{Storage}=DTYPES[dtype],span=new Storage(this.#memory.buffer,address,length);return source=>{span.length!==
length&&(span=new Storage(this.#memory.buffer,address,length)),span.set(source)}}zero(address,bytes){this.#view(
"Uint8Array").fill(0,address,address+bytes)}setU32(address,value2){this.#currentWords()[address>>>2]=value2}setU64(address,value2){
let isBig=typeof value2=="bigint";this.setU32(address,isBig?Number(BigInt.asUintN(32,value2)):value2),this.setU32(
address+4,isBig?Number(value2>>32n):Math.floor(value2/2**32))}setF32(address,value2){single[0]=value2,this.setU32(
address,floatWords[0])}setF64(address,value2){double[0]=value2,this.setU32(address,floatWords[0]),this.setU32(
address+4,floatWords[1])}setWords(address,words){let memory=this.#currentWords();for(let i=0;i<words.length;i++)
memory[(address>>>2)+i]=words[i]}getWords(address,count){let memory=this.#currentWords(),at=address>>>2;if(count===
2)return[memory[at],memory[at+1]];if(count===4)return[memory[at],memory[at+1],memory[at+2],memory[at+3]];let words=[];
for(let i=0;i<count;i++)words.push(memory[at+i]);return words}setShape(address,shape){this.setU32(address,shape.
length),this.setWords(address+TR_SHAPE_AT_DIMS,shape)}getU32(address){return this.#currentWords()[address>>>2]}getF64(address){
return this.#view("Float64Array")[address/8]}getShape(address){return this.getWords(address+TR_SHAPE_AT_DIMS,this.
getU32(address))}},shared,sharedCore=()=>shared??=new Core,coreFor=bytes=>bytes>HUGE_JOB_BYTES?new Core:sharedCore();var FORMAT_VERSION=1,MOST_PLAIN_WORDS=16,IMPLS=Object.keys(tr_impl).map(name=>name.replace("Rbg","_rbg")),NO_AXES=Object.
freeze([]),kinds=[];function readKind(fn2,options){if(options===void 0&&kinds[0])return kinds[0];let given=checkOptions(
fn2,options,["impl","partitionable","x64"]),{impl="threefry2x32",partitionable=!0,x64=!1}=given,prng=IMPLS.indexOf(
checkChoice(fn2,"impl",impl,IMPLS))+(checkBoolean(fn2,"partitionable",partitionable)?0:TR_LEGACY_LAYOUT),slot=2*
prng+Number(checkBoolean(fn2,"x64",x64));return kinds[slot]??={impl,partitionable,x64,prng,width:sharedCore().
c.tr_key_words(prng),slot}}var ownKind,Key=class{#kind;static{ownKind=value2=>#kind in value2?value2.#kind:void 0}constructor(kind,shape,words){
this.#kind=kind,this.tilerandKey=FORMAT_VERSION,this.impl=kind.impl,this.partitionable=kind.partitionable,this.
x64=kind.x64,this.shape=shape,this.words=words}toJSON(){let{tilerandKey,impl,partitionable,x64}=this;return{tilerandKey,
impl,partitionable,x64,shape:[...this.shape],words:[...this.words]}}},KeyBatch=class extends Key{get length(){
return this.shape[0]}at(index){let{shape,words}=this,position=checkInteger("KeyBatch.at","index",index,-shape[0],
shape[0]-1),count=words.length/shape[0],first=(position<0?position+shape[0]:position)*count,inner=shape.length===
1?NO_AXES:shape.slice(1);return makeKeys(kindOf(this),inner,copyWords(words,first,count))}[Symbol.iterator](){
return new KeyIterator(this)}},KeyIterator=class{constructor(batch){this.batch=batch,this.index=0}next(){let done=this.
index>=this.batch.length;return{done,value:done?void 0:this.batch.at(this.index++)}}[Symbol.iterator](){return this}};
function copyWords(words,first,count){if(count>MOST_PLAIN_WORDS)return words.slice(first,first+count);if(count===
2)return[words[first],words[first+1]];let copy=[];for(let i=0;i<count;i++)copy.push(words[first+i]);return copy}
function makeKeys(kind,shape,words){let kept=Array.isArray(words)||words.length>MOST_PLAIN_WORDS?words:copyWords(
words,0,words.length);return shape.length===0?new Key(kind,NO_AXES,kept):new KeyBatch(kind,shape,kept)}var makeKey=(kind,words)=>new Key(
kind,NO_AXES,words),kindOf=key3=>ownKind(key3),kindOfSingle=value2=>value2?.shape===NO_AXES&&ownKind(value2);function restoreKey(fn2,name,stored){
let{tilerandKey,impl,partitionable,x64,words}=stored;if(tilerandKey!==FORMAT_VERSION)throw wrongValue(fn2,`${name}\
.tilerandKey`,`${FORMAT_VERSION}`,tilerandKey,"a newer tilerand may read it");let kind=readKind(fn2,{impl:impl??
null,partitionable:partitionable??null,x64:x64??null}),shape=checkShape(fn2,`${name}.shape`,stored.shape,0,2**
32-1),count=sizeOf(shape)*kind.width;if(!(Array.isArray(words)||isTypedArray(words))||words.length!==count)throw wrongValue(
fn2,`${name}.words`,`${count} words`,words);if(Array.isArray(words)&&words.findIndex(word=>typeof word!="numbe\
r")>=0)throw wrongType(fn2,`${name}.words`,"numbers",words);let checked=new Uint32Array(count);return storeExactly(
fn2,`${name}.words`,words,"uint32",checked,0),makeKeys(kind,shape,checked)}function readKey(fn2,value2,name="k\
ey"){if(typeof value2=="object"&&value2!==null&&ownKind(value2))return value2;if(isRecord(value2)&&"tilerandKe\
y"in value2)return restoreKey(fn2,name,value2);let advice="raw words become one through random.wrapKeyData";throw typeof value2==
"number"||typeof value2=="bigint"?advice="a seed becomes one through random.key":typeof value2=="string"&&(advice=
"read stored text with random.keyFromJSON(JSON.parse(text))"),wrongType(fn2,name,"a key",value2,advice)}var WINDOW_BYTES=65536;function putWords(core,words){if(!Array.isArray(words))return core.put(words);let address=core.
reserve(4*words.length);return core.setWords(address,words),address}function setParameter(core,address,parameter2){
let data=0;typeof parameter2?.data=="number"?(data=core.reserve(8),parameter2.dtype==="float64"?core.setF64(data,
parameter2.data):core.setF32(data,parameter2.data)):parameter2&&(data=core.put(parameter2.data)),core.setU32(address+
TR_PARAMETER_AT_DATA,data),parameter2&&core.setShape(address+TR_PARAMETER_AT_SHAPE,parameter2.shape)}var batchShape=(key3,box)=>box.
tiling===TR_TILES_LISTED?[]:key3.shape;function putRequest(core,call,box){let{key:key3,shape,parameters,settings}=call,
kind=kindOf(key3),request2=core.reserve(TR_REQUEST_BYTES);core.setU32(request2+TR_REQUEST_AT_SAMPLER,call.sampler),
core.setU32(request2+TR_REQUEST_AT_DTYPE,DTYPES[call.dtype].code),core.setU32(request2+TR_REQUEST_AT_WIDTH,sizeOf(
call.drawShape)),core.setU32(request2+TR_REQUEST_AT_PRNG,kind.prng),core.setU32(request2+TR_REQUEST_AT_X64,kind.
x64?1:0),core.setU32(request2+TR_REQUEST_AT_KEYS,putWords(core,key3.words)),core.setU32(request2+TR_REQUEST_AT_KEY_COUNT,
box.tiling===TR_TILES_LISTED?1:key3.words.length/kind.width),core.setU32(request2+TR_REQUEST_AT_TILING,box.tiling??
TR_UNTILED),core.setU32(request2+TR_REQUEST_AT_RANK,shape.length);for(let i=0;i<TR_MAX_SETTINGS;i++)core.setU32(
request2+TR_REQUEST_AT_SETTINGS+4*i,i<settings.length?settings[i]:0);for(let i=0;i<TR_MAX_PARAMETERS;i++){let address=request2+
TR_REQUEST_AT_PARAMETERS+i*TR_PARAMETER_BYTES;setParameter(core,address,i<parameters.length?parameters[i]:void 0)}
for(let axis=0;axis<shape.length;axis++){let address=request2+TR_REQUEST_AT_AXES+axis*TR_AXIS_BYTES;core.setU64(
address+TR_AXIS_AT_LENGTH,shape[axis]),core.setU64(address+TR_AXIS_AT_START,box.start?box.start[axis]:0),core.
setU32(address+TR_AXIS_AT_SIZE,box.size[axis]),core.setU32(address+TR_AXIS_AT_TILES,box.tiles?box.tiles[axis]:
1)}return request2}function resultShape(call,box){let batch=batchShape(call.key,box);return batch.length+call.
drawShape.length===0?box.size.slice():[...batch,...box.size,...call.drawShape]}function heldBytes(call,box,drawBytes){
let bytes=4*call.key.words.length+(call.workingBytes??0);for(let parameter2 of call.parameters)typeof parameter2?.
data=="object"&&(bytes+=parameter2.data.byteLength);return call.whole&&box.tiling&&(bytes+=sizeOf(call.shape.map(
Number))*drawBytes),bytes}function draw(call,box,out){let{fn:fn2,dtype}=call,shape=resultShape(call,box),{bytes,
parts}=DTYPES[dtype],width=sizeOf(call.drawShape),count=width&&sizeOf(shape)/width,drawBytes=width*bytes,step=call.
whole?count:Math.min(count,Math.ceil(WINDOW_BYTES/drawBytes)),workingBytes=count&&heldBytes(call,box,drawBytes)+
step*drawBytes;checkWorkingSet(fn2,"drawing this shape with these parameters",workingBytes);let data=resultData(
fn2,dtype,shape,out);return count>0&&coreFor(workingBytes).scope(fn2,core=>{let request2=putRequest(core,call,
box),window=core.reserve(step*drawBytes);for(let first=0;first<count;first+=step){let draws=Math.min(step,count-
first);checkStatus(fn2,core.c.tr_sample(request2,first,draws,window)),core.read(window,data,first*width*parts,
draws*width*parts)}}),{data,shape,dtype}}function drawKeys(fn2,sampler3,key3,shape,box,parameters=[]){let kind=kindOf(
key3),call={fn:fn2,sampler:sampler3,key:key3,dtype:"uint32",shape,drawShape:[kind.width],parameters,settings:[]},
words=draw(call,box);return makeKeys(kind,words.shape.slice(0,-1),words.data)}var FINITE={text:"finite",has:value2=>value2>-1/0&&value2<1/0},POSITIVE={text:"positive and finite",has:value2=>value2>
0&&value2<1/0},NOT_NEGATIVE={text:"finite and not negative",has:value2=>value2>=0&&value2<1/0},PROBABILITY={text:"\
from 0 to 1",has:value2=>value2>=0&&value2<=1},SCALAR=[];function readParameter(fn2,name,value2,dtype,domain){
if(typeof value2=="number"&&(dtype==="float32"||dtype==="float64")){let data2=dtype==="float32"?Math.fround(value2):
value2;if(!domain.has(data2))throw wrongValue(fn2,name,`${domain.text} as ${dtype}`,value2);return{name,dtype,
shape:SCALAR,data:data2}}if(value2===void 0)throw wrongType(fn2,name,"given as an option",value2);let array=readArray(
fn2,name,value2),data=dataAs(fn2,name,array,dtype),least=1/0,greatest=-1/0;for(let i=0;i<data.length;i++){let item=data[i];
if(!(item>=least&&item<=greatest)){if(!domain.has(item))throw wrongValue(fn2,name,`${domain.text} as ${dtype}`,
array.data[i]);item<least&&(least=item),item>greatest&&(greatest=item)}}return{name,dtype,shape:array.shape,data}}
function broadcastParameters(fn2,parameters,shape){let common=SCALAR;for(let parameter2 of parameters){if(!parameter2?.
shape.length)continue;let target=shape?.map(Number)??common,joint=broadcastShapes(target,parameter2.shape);if(!joint||
shape&&showShape(joint)!==showShape(target)){let expected=`one that broadcasts ${shape?"to":"with"} ${showShape(
target)}`;throw wrongValue(fn2,`${parameter2.name}'s shape`,expected,parameter2.shape)}common=joint}return shape??
common}function forEachPair(fn2,first,second,visit){if(typeof first.data=="number"&&typeof second.data=="numbe\
r")return visit(first.data,second.data);let shape=broadcastParameters(fn2,[first,second]),[firsts,seconds]=[first,
second].map(({data})=>typeof data=="number"?[data]:data),lengthOf=(parameter2,axis)=>parameter2.shape[axis-shape.
length+parameter2.shape.length]??1,descend=(axis,i,j)=>{if(axis===shape.length)return visit(firsts[i],seconds[j]);
let[m,n]=[lengthOf(first,axis),lengthOf(second,axis)];for(let k=0;k<shape[axis];k++)descend(axis+1,i*m+(m>1?k:
0),j*n+(n>1?k:0))};descend(0,0,0)}function checkOrdered(fn2,low,high,strictly=!1,widest=1/0){forEachPair(fn2,low,
high,(a,b)=>{if(Number(b)-Number(a)>widest)throw wrongValue(fn2,high.name,`within ${widest} of ${low.name}, ${a}`,
b);if(!(strictly?a<b:a<=b))throw wrongValue(fn2,high.name,`${strictly?"above":"at least"} ${low.name}, ${a}`,b)})}var SCALAR_DTYPES=["float32","float64","int32","uint32"];function planScalar({sampler:sampler3,dtype,parameters,
settings,drawShape,whole,finish}){return{isScalar:!whole&&!finish&&drawShape.length===0&&!parameters.some(Boolean)&&
!settings.some(Boolean)&&SCALAR_DTYPES.includes(dtype),sampler:sampler3,dtype:DTYPES[dtype].code}}function drawScalar({
sampler:sampler3,dtype},{prng,x64,width},words){let last=width-1;return sharedCore().c.tr_sample_scalar(sampler3,
dtype,prng,+x64,words[0],words[1&last],words[2&last],words[last])}var MOST_ELEMENTS=2n**64n;function checkHugeShape(fn2,name,value2){let isHuge=item=>(typeof item=="bigint"||Number.
isInteger(item))&&Number(item)>Number.MAX_SAFE_INTEGER,list=value2 instanceof BigUint64Array||value2 instanceof
BigInt64Array?[...value2]:value2;if(!Array.isArray(list)||list.length>TR_MAX_RANK||!list.some(isHuge))return checkShape(
fn2,name,list);let exact=item=>name==="shape"&&isHuge(item)?BigInt(item):item;return Array.from(list,(item,axis)=>checkBigInteger(
fn2,`${name}[${axis}]`,exact(item),0n,MOST_ELEMENTS))}function hasLegacyLayout(key3){let impl=kindOf(key3).prng-
TR_LEGACY_LAYOUT;return impl===TR_IMPL_THREEFRY2X32||impl===TR_IMPL_RBG}function whyUnsliceable(call){return call.
whole||!hasLegacyLayout(call.key)?call.whole:"a key with partitionable: false lays out its counters by the siz\
e of the whole array"}function readWindow(call,window){let{fn:fn2,shape}=call,given=checkOptions(fn2,window,["\
start","size"],"window"),reason=whyUnsliceable(call);if(reason)throw new RangeError(`${fn2}: window cannot be \
used, because ${reason}`);if(given.start===void 0)throw wrongType(fn2,"window","{ start, size }",window);let start=checkHugeShape(
fn2,"window.start",given.start),size=checkShape(fn2,"window.size",given.size);if(sizeOf(shape.map(Number))>=2**
63&&shape.map(BigInt).reduce((a,b)=>a*b)>MOST_ELEMENTS)throw wrongValue(fn2,"shape","of 2^64 elements at most",
shape);let overruns=(length,axis)=>typeof length=="number"?start[axis]>length-size[axis]:start[axis]>length-BigInt(
size[axis]);if(start.length!==shape.length||size.length!==shape.length||shape.some(overruns))throw new RangeError(
`${fn2}: window must lie inside shape ${showShape(shape)}, but got start ${showShape(start)} and size ${showShape(
size)}`);return{start,size}}var NONE=[],LEGACY_WORDS=2**32-1,definitions=new WeakMap,definitionOf=sampler3=>definitions.get(sampler3);function describeCall(fn2,definition,key3,shape,options){
let{dtypes:dtypes2,parameters}=definition,named=options.dtype,dtype=named===void 0?dtypes2[key3.x64&&dtypes2.length>
1?1:0]:checkChoice(fn2,"dtype",named,dtypes2),draft={fn:fn2,sampler:definition.code,key:key3,dtype,shape,drawShape:NONE,
parameters:NONE,settings:NONE,whole:void 0,workingBytes:0,options,wordsEach:DTYPES[dtype].bytes>4||key3.x64?2:
1,finish:void 0};if(parameters){let type=definition.parameterDtype?.(draft)??dtype;draft.parameters=parameters.
map(parameter2=>{let value2=options[parameter2.name];return readParameter(fn2,parameter2.name,value2===void 0?
parameter2.default:value2,type,parameter2.domain)})}return definition.refine?.(draft),draft.shape=broadcastParameters(
fn2,draft.parameters,draft.shape),draft}function checkLegacySize({fn:fn2,key:key3,shape,wordsEach,dtype}){if(!(key3.
partitionable||!hasLegacyLayout(key3))&&sizeOf(shape.map(Number))*wordsEach>=LEGACY_WORDS){let most=Math.floor(
LEGACY_WORDS/wordsEach);throw wrongValue(fn2,"the shape",`under ${most} ${dtype} draws for a key with partitio\
nable: false`,shape)}}var lacksShape=(shape,options)=>shape===void 0||options===void 0&&isRecord(shape),optionsOf=(shape,options)=>options===
void 0&&isRecord(shape)?shape:options;function present(call,result,isShapeless=!1){if(call.finish)return call.
finish(result);let isScalar=result.shape.length===0&&result.data.length===1;return isShapeless&&isScalar&&call.
options?.out===void 0?result.data[0]:result}function readCall(definition,key3,shape,options){let{fn:fn2}=definition,
keys=readKey(fn2,key3),isShapeless=lacksShape(shape,options),given=checkOptions(fn2,optionsOf(shape,options),definition.
optionNames),{window}=given,lengths=isShapeless?void 0:(window?checkHugeShape:checkShape)(fn2,"shape",shape),call=describeCall(
fn2,definition,keys,lengths,given);checkLegacySize(call);let box=window===void 0?{size:call.shape}:readWindow(
call,window);return{call,box,isShapeless}}function defineSampler(description){let{name,dtypes:dtypes2,parameters=[],
options:others=[]}=description,optionNames=[...parameters.map(parameter2=>parameter2.name),...others];optionNames.
push(...dtypes2.length>1?["dtype"]:[],"window","out");let code=tr_sampler[name],{parameterDtype,refine}=description,
definition={name,dtypes:dtypes2,parameters:description.parameters,parameterDtype,refine,fn:`random.${name}`,code,
optionNames},scalarPlans=[];function sampler3(key3,shape,options){let kind=shape===void 0&&options===void 0&&kindOfSingle(
key3);if(kind){let one=key3,plan2=scalarPlans[kind.slot]??=planScalar(readCall(definition,one,shape,options).call);
if(plan2.isScalar)return drawScalar(plan2,kind,one.words)}let{call,box,isShapeless}=readCall(definition,key3,shape,
options);return present(call,draw(call,box,call.options.out),isShapeless)}return definitions.set(sampler3,definition),
Object.defineProperty(sampler3,"name",{value:name})}var MOST_TILES=2**32,MOST_COORDINATE=2**31;function checkTileSize(fn2,tileSize){let lengths=checkShape(fn2,"ti\
leSize",tileSize,1);if(sizeOf(lengths)>Number.MAX_SAFE_INTEGER)throw wrongValue(fn2,"tileSize","of under 2^53 \
elements",lengths);return lengths}function checkPerAxis(fn2,name,value2,tileSize,min2=0){let list=checkShape(fn2,
name,value2,min2);if(list.length!==tileSize.length)throw wrongValue(fn2,name,`of tileSize's rank, ${tileSize.length}`,
value2);return list}function countTiles(fn2,totalSize,tileSize){let tiles=totalSize.map((length,axis)=>Math.ceil(
length/tileSize[axis]));if(sizeOf(tiles)>MOST_TILES){let expected=`of 2^32 tiles of ${showShape(tileSize)} at \
most`;throw wrongValue(fn2,"totalSize",expected,totalSize,"use larger tiles, or an open world")}return tiles}function checkBlockSize(fn2,blockSize,tileSize){
let size=checkPerAxis(fn2,"blockSize",blockSize,tileSize,1);if(size.some((length,axis)=>length%tileSize[axis]!==
0))throw wrongValue(fn2,"blockSize",`a multiple of tileSize, ${showShape(tileSize)}`,blockSize);return{size,tiles:size.
map((length,axis)=>length/tileSize[axis])}}function blockTiles(fn2,totalSize,blockSize,tileSize,blockIndex){let tile=checkTileSize(
fn2,tileSize),total=checkPerAxis(fn2,"totalSize",totalSize,tile),size=checkBlockSize(fn2,blockSize,tile).tiles,
start=checkPerAxis(fn2,"blockIndex",blockIndex,tile).map((index,axis)=>index*size[axis]),tiles=countTiles(fn2,
total,tile);if(start.some((first,axis)=>first>=tiles[axis]))throw wrongValue(fn2,"blockIndex",`that of a block\
 inside totalSize, ${showShape(total)}`,blockIndex);if(start.reduce((number,first,axis)=>number*tiles[axis]+first+
size[axis]-1,0)>=MOST_TILES)throw wrongValue(fn2,"blockIndex","that of a block whose tiles, overhang included,\
 number under 2^32",blockIndex);return{tileSize:tile.fill(1),tiling:TR_TILES_NUMBERED,start,size,tiles}}function blockBox(fn2,keys,blockSize,tileSize){
let tile=checkTileSize(fn2,tileSize),{size,tiles}=checkBlockSize(fn2,blockSize,tile);if(!sameShape(keys.shape,
tiles))throw wrongValue(fn2,"keys' shape",`${showShape(tiles)}, a key for each tile of the block`,keys.shape);
return{tileSize:tile,tiling:TR_TILES_LISTED,start:size.map(()=>0),size,tiles}}function regionBox(fn2,region){if(region===
void 0)throw wrongType(fn2,"region","{ totalSize, tileSize, start, size }",region);let given=checkOptions(fn2,
region,["totalSize","tileSize","start","size"],"region"),tileSize=checkTileSize(fn2,given.tileSize),start=checkPerAxis(
fn2,"start",given.start,tileSize,Number.MIN_SAFE_INTEGER),size=checkPerAxis(fn2,"size",given.size,tileSize),checkInside=(from,to,bounds2)=>{
if(!start.every((first,axis)=>first>=from[axis]&&first<=to[axis]-size[axis]))throw new RangeError(`${fn2}: the\
 region must lie inside ${bounds2}, but got start ${showShape(start)} and size ${showShape(size)}`)};if(given.
totalSize===void 0){let reach=tileSize.map(length=>Math.min(length*MOST_COORDINATE,Number.MAX_SAFE_INTEGER));return checkInside(
reach.map(end=>-end),reach,"the open world, whose tile coordinates are int32"),{tileSize,tiling:TR_TILES_OPEN,
start,size}}let total=checkPerAxis(fn2,"totalSize",given.totalSize,tileSize),tiles=countTiles(fn2,total,tileSize);
return checkInside(total.map(()=>0),total,`totalSize ${showShape(total)}`),{tileSize,tiling:TR_TILES_NUMBERED,
start,size,tiles}}function intersect(a,b){let[start,size]=[a.start.slice(),a.size.slice()];for(let axis=0;axis<size.length;axis++){
let end=Math.min(start[axis]+size[axis],b.start[axis]+b.size[axis]);start[axis]=Math.max(start[axis],b.start[axis]),
size[axis]=Math.max(end-start[axis],0)}return{start,size}}function cellsTouching(box,size){let first=size.map(
(side,axis)=>Math.floor(box.start[axis]/side)*side),cells=[];for(let start=first,axis=0;axis>=0;)for(cells.push(
{start,size}),start=start.slice(),axis=size.length-1;axis>=0&&(start[axis]+=size[axis],!(start[axis]<box.start[axis]+
box.size[axis]));axis--)start[axis]=first[axis];return cells}function forEachRun({start,size},from,to,copy){let inner=size.
length-1,length=size[inner]??1;for(;inner>0&&size[inner]===from.size[inner]&&size[inner]===to.size[inner];)length*=
size[--inner];function visit(axis,fromOffset,toOffset){if(axis===size.length)return copy(fromOffset,toOffset,length);
let fromFirst=fromOffset*from.size[axis]+(start[axis]-from.start[axis]),toFirst=toOffset*to.size[axis]+(start[axis]-
to.start[axis]),steps=axis<inner?size[axis]:1;for(let step=0;step<steps;step++)visit(axis+1,fromFirst+step,toFirst+
step)}visit(0,0,0)}var RESULT="the sampler's result";function drawWithOwnSampler(fn2,sampler3,key3,box,options){if(options!==void 0&&
!isRecord(options))throw wrongType(fn2,"options","an object",options);let{out,...passed}=options??{},{tileSize,
start,size}=box,shape=[...batchShape(key3,box),...size];checkedLength(fn2,"the result","uint8",shape);let kind=kindOf(
key3),drawTile=tileKey=>{let tile=readArray(fn2,RESULT,sampler3(tileKey,[...tileSize],{...passed}));if(tile.shape.
length===1&&tile.shape[0]===sizeOf(tileSize)&&(tile.shape=tileSize),sameShape(tile.shape,tileSize))return tile;
throw wrongValue(fn2,`the shape of ${RESULT}`,`the tile's, ${showShape(tileSize)}`,tile.shape)};if(sizeOf(shape)===
0){let{dtype}=drawTile(makeKeys(kind,[],new Uint32Array(kind.width)));return{data:resultData(fn2,dtype,shape,out),
shape,dtype}}let firstTile=start.map((first,axis)=>Math.floor(first/tileSize[axis])),touched=start.map((first,axis)=>Math.
ceil((first+size[axis])/tileSize[axis])-firstTile[axis]),ones=size.map(()=>1),{words}=drawKeys(fn2,TR_SAMPLER_KEY,
key3,ones,{...box,start:firstTile,size:touched}),result;for(let nth=0;nth*kind.width<words.length;nth++){let tile=drawTile(
makeKeys(kind,[],copyWords(words,nth*kind.width,kind.width)));if(result||(out!==void 0&&resultData(fn2,tile.dtype,
shape,out),result={data:resultData(fn2,tile.dtype,shape),shape,dtype:tile.dtype}),tile.dtype!==result.dtype)throw wrongType(
fn2,`the dtype of ${RESULT}`,`always ${result.dtype}`,tile.dtype);let cell={start:[...start],size:tileSize},rest=nth;
for(let axis=size.length-1;axis>=0;rest=Math.floor(rest/touched[axis--]))cell.start[axis]=(firstTile[axis]+rest%
touched[axis])*tileSize[axis];let{parts}=DTYPES[tile.dtype],data2=result.data,offset=rest*sizeOf(size);forEachRun(
intersect(cell,box),cell,box,(from,to,length)=>{data2.set(tile.data.subarray(from*parts,(from+length)*parts),(offset+
to)*parts)})}let whole=result;if(out===void 0)return whole;let data=resultData(fn2,whole.dtype,shape,out);return data.
set(whole.data),{...whole,data}}function readTiledCall(fn2,definition,key3,{tileSize},options){let known=definition.optionNames.filter(name=>name!==
"window"),call=describeCall(fn2,definition,key3,tileSize,checkOptions(fn2,options,known)),shape=[...call.shape.
map(Number),...call.drawShape];if(call.drawShape.length>0||!sameShape(shape,tileSize))throw new RangeError(`${fn2}\
: sampler must give the tile's shape, ${showShape(tileSize)}, but ${definition.fn} gives ${showShape(shape)}`);
return checkLegacySize(call),call}function drawTiles(fn2,sampler3,key3,box,options){if(typeof sampler3!="function")throw wrongType(fn2,"sampler",
"a function, such as random.normal",sampler3);let definition=definitionOf(sampler3);if(!definition)return drawWithOwnSampler(
fn2,sampler3,key3,box,options);let call=readTiledCall(fn2,definition,key3,box,options);return present(call,draw(
call,box,call.options.out))}function blockedFoldIn(key3,totalSize,blockSize,tileSize,blockIndex){let fn2="bloc\
ked.blockedFoldIn",parent=readKey(fn2,key3),box=blockTiles(fn2,totalSize,blockSize,tileSize,blockIndex);return drawKeys(
fn2,TR_SAMPLER_KEY,parent,box.tileSize,box)}function sampleBlock(sampler3,keys,blockSize,tileSize,options){let fn2="\
blocked.sampleBlock",tileKeys=readKey(fn2,keys,"keys");return drawTiles(fn2,sampler3,tileKeys,blockBox(fn2,tileKeys,
blockSize,tileSize),options)}function sampleRegion(sampler3,key3,region,options){let fn2="blocked.sampleRegion";
return drawTiles(fn2,sampler3,readKey(fn2,key3),regionBox(fn2,region),options)}var fft_exports={};__export(fft_exports,{FftType:()=>FftType,fft:()=>fft,fft2:()=>fft2,fftfreq:()=>fftfreq,fftn:()=>fftn,
fftshift:()=>fftshift,hfft:()=>hfft,ifft:()=>ifft,ifft2:()=>ifft2,ifftn:()=>ifftn,ifftshift:()=>ifftshift,ihfft:()=>ihfft,
irfft:()=>irfft,irfft2:()=>irfft2,irfftn:()=>irfftn,nextFastLength:()=>nextFastLength,plan:()=>plan,rfft:()=>rfft,
rfft2:()=>rfft2,rfftfreq:()=>rfftfreq,rfftn:()=>rfftn,transform:()=>transform,transpose:()=>transpose});var TAKES=["signal","spectrum","real","half","half","real"],MAX_LENGTH=2**32-1;function readInput(fn2,name,value2,takes){
let input=readArray(fn2,name,value2);if(input.dtypeFrom==="class"&&(takes==="spectrum"||takes==="half")){let advice=`\
mark interleaved re, im with complex(${name}), or real numbers with { data, shape, dtype }`;throw wrongType(fn2,
name,"a spectrum with a dtype",value2,advice)}return input}function workingDtype(fn2,name,dtype,takes){let{kind,
bytes}=DTYPES[dtype];if(kind==="complex"){if(takes==="real")throw wrongType(fn2,`${name}'s dtype`,"real",dtype);
return dtype}return takes==="half"?bytes===8?"complex128":"complex64":bytes===8?"float64":"float32"}function frequencies(fn2,isHalf,length,options){let{d=1,out}=checkOptions(fn2,options,["d","out"]),n=checkInteger(
fn2,"n",length,1,MAX_LENGTH);if(!Number.isFinite(1/checkFinite(fn2,"d",d)))throw wrongValue(fn2,"d","far enoug\
h from 0 to divide by",d);let count=isHalf?Math.floor(n/2)+1:n;checkWorkingSet(fn2,"n",8*count);let data=resultData(
fn2,"float64",[count],out);return coreFor(data.byteLength).scope(fn2,core=>{let address=core.reserve(data.byteLength);
core.c.tr_fft_frequencies(n,count,isHalf?count:Math.ceil(n/2),1/(n*d),address),core.read(address,data)}),{data,
shape:[count],dtype:"float64"}}var fftfreq=(n,options)=>frequencies("fft.fftfreq",!1,n,options),rfftfreq=(n,options)=>frequencies(
"fft.rfftfreq",!0,n,options),SHORT_RUN=32;function copyRun({source,target},from,to,count){if(count>SHORT_RUN)target.
set(source.subarray(from,from+count),to);else for(let i=0;i<count;i++)target[to+i]=source[from+i]}function roll(arrays,axis,from,to,count){
let slice=count/arrays.shape[axis],moved=arrays.shifts[axis]*slice;if(axis===arrays.shifts.length-1){copyRun(arrays,
from,to+moved,count-moved),copyRun(arrays,from+count-moved,to,moved);return}for(let at=0;at<count;at+=slice)roll(
arrays,axis+1,from+at,to+(at+moved)%count,slice)}function rollByHalf(fn2,round,x,options){let{axes,out}=checkOptions(
fn2,options,["axes","out"]),listed=axes==null?void 0:checkShape(fn2,"axes",typeof axes=="number"?[axes]:axes,-MAX_LENGTH),
{data:source,shape,dtype}=readArray(fn2,"x",x),shifts=shape.map(()=>0);for(let given of listed??shape.keys()){
let axis=checkAxis(fn2,"each of axes",given,shape.length);shifts[axis]=(shifts[axis]+round(shape[axis]/2))%shape[axis]}
let data=resultData(fn2,dtype,shape,out),from=out!==void 0&&mayOverlap(source,data)?new DTYPES[dtype].Storage(
source):source;for(;shifts.at(-1)===0;)shifts.pop();return shifts.length>0&&data.length>0?roll({source:from,target:data,
shape,shifts},0,0,0,data.length):data.set(from),{data,shape,dtype}}var fftshift=(x,options)=>rollByHalf("fft.f\
ftshift",Math.floor,x,options),ifftshift=(x,options)=>rollByHalf("fft.ifftshift",Math.ceil,x,options);function nextFastLength(n){
let length=checkInteger("fft.nextFastLength","n",n,0,MAX_LENGTH);return length&&sharedCore().c.tr_fft_smooth_length(
length)}var MOST_SHARED_BYTES=1<<20,MOST_PINNED_BYTES=8<<20,shared2,overflow;function homeFor(bytes){return bytes>MOST_PINNED_BYTES?
{core:new Core,bytes:0}:(shared2??={core:sharedCore(),bytes:0},shared2.bytes+bytes<=MOST_SHARED_BYTES?shared2:
((!overflow||overflow.bytes+bytes>MOST_PINNED_BYTES)&&(overflow={core:new Core,bytes:0}),overflow))}var registry;
function releaseWith(owner,release){typeof FinalizationRegistry>"u"||(registry??=new FinalizationRegistry(callback=>callback())).
register(owner,release)}var releaser=(home,bytes,block,release)=>()=>{release(),home.core.c.tr_free(block),home.
bytes-=bytes};function pin(fn2,owner,bytes,blockBytes,create,release){let home=homeFor(bytes),{core}=home,block=core.
scope(fn2,()=>core.allocate(blockBytes)),handle;try{handle=core.scope(fn2,create)}catch(error){throw core.c.tr_free(
block),error}return home.bytes+=bytes,home===shared2&&releaseWith(owner,releaser(home,bytes,block,core.c[release].
bind(null,handle))),{core,handle,block}}var RUNS_BEFORE_PINNING=32,MOST_BYTES_PINNED_UNASKED=262144,MOST_RECENT=16,CACHE_LINE=64,alignBlock=address=>Math.
ceil(address/CACHE_LINE)*CACHE_LINE,recent=[],sameSpec=(a,b)=>a.type===b.type&&a.dtype===b.dtype&&a.norm===b.norm&&
a.transposed===b.transposed&&sameShape(a.shape,b.shape)&&sameShape(a.lengths,b.lengths)&&sameShape(a.axes,b.axes);
function encode({type,norm,transposed,dtype,shape,axes,lengths}){let words=new Uint32Array(TR_FFT_SPEC_BYTES/4);
return words[TR_FFT_SPEC_AT_TYPE/4]=type,words[TR_FFT_SPEC_AT_NORM/4]=norm,words[TR_FFT_SPEC_AT_TRANSPOSED/4]=
Number(transposed),words[TR_FFT_SPEC_AT_DTYPE/4]=DTYPES[dtype].code,words.set([shape.length,...shape],TR_FFT_SPEC_AT_SHAPE/
4),words[TR_FFT_SPEC_AT_AXIS_COUNT/4]=axes.length,words.set(axes,TR_FFT_SPEC_AT_AXES/4),words.set(lengths,TR_FFT_SPEC_AT_LENGTHS/
4),words}var bytesOf=(dtype,shape)=>sizeOf(shape)*DTYPES[dtype].bytes;function worksInPlace({dtype,shape,axes},outputShape,outputDtype){
return axes.length>1&&DTYPES[outputDtype].kind==="float"||axes.length===1&&sizeOf(shape)===shape[axes[0]]?!0:dtype===
outputDtype&&sameShape(shape,outputShape)}function makeRecipe(fn2,spec,core){checkedLength(fn2,"the input",spec.
dtype,spec.shape);let words=encode(spec),[address,shapeAt,dtypeAt]=[core.put(words),core.reserve(TR_SHAPE_BYTES),
core.reserve(4)];checkStatus(fn2,core.c.tr_fft_result(address,shapeAt,dtypeAt));let outputShape=core.getShape(
shapeAt),code=core.getU32(dtypeAt),outputDtype=DTYPE_NAMES.find(name=>DTYPES[name].code===code),outputLength=checkedLength(
fn2,"the result",outputDtype,outputShape),inputBytes=bytesOf(spec.dtype,spec.shape),outputOffset=worksInPlace(
spec,outputShape,outputDtype)?0:alignBlock(inputBytes),blockBytes=CACHE_LINE+Math.max(inputBytes,outputOffset+
bytesOf(outputDtype,outputShape)),workingBytes=blockBytes+core.c.tr_fft_working_bytes(address);return checkWorkingSet(
fn2,`transforming shape ${showShape(spec.shape)} to ${showShape(outputShape)}`,workingBytes),{spec,words,outputShape,
outputDtype,outputLength,outputOffset,blockBytes,workingBytes,runs:0,runPinned:void 0}}function recipeFor(fn2,spec){
for(let i=0;i<recent.length;i++){let found=recent[i];if(sameSpec(found.spec,spec))return i>0&&(recent[i]=recent[i-
1],recent[i-1]=found),found}let recipe=sharedCore().scope(fn2,core=>makeRecipe(fn2,spec,core));return recent.unshift(
recipe)>MOST_RECENT&&recent.pop(),recipe}function inputData(fn2,input,dtype){if(input.dtype===dtype)return input.
data;let data=dataAs(fn2,"x",input,dtype);return DTYPES[dtype].kind!=="complex"?data:complex({re:data,im:new DTYPES[dtype].
Storage(data.length)}).data}function pinRecipe(fn2,recipe){let{spec,words,outputDtype,outputLength,outputOffset,
blockBytes,workingBytes}=recipe;function create(core2){let result=core2.reserve(4);return checkStatus(fn2,core2.
c.tr_fft_plan_create(core2.put(words),result)),core2.getU32(result)}let run=(input,output)=>{write2(input),runPlan(
handle,inputAt,inputAt+outputOffset),read(output)},{core,handle,block}=pin(fn2,run,workingBytes,blockBytes,create,
"tr_fft_plan_release"),inputAt=alignBlock(block),runPlan=core.c.tr_fft_plan_run,write2=core.writer(inputAt,spec.
dtype,sizeOf(spec.shape)*DTYPES[spec.dtype].parts),read=core.reader(inputAt+outputOffset,outputDtype,outputLength);
return run}function runOnce(fn2,{words,outputOffset,blockBytes,workingBytes},input,output){coreFor(workingBytes).
scope(fn2,core=>{let inputAt=alignBlock(core.reserve(blockBytes));core.write(inputAt,input),checkStatus(fn2,core.
c.tr_fft(core.put(words),inputAt,inputAt+outputOffset)),core.read(inputAt+outputOffset,output)})}function runRecipe(fn2,recipe,input,out){
let{outputShape,outputDtype:dtype}=recipe,data=out===void 0?resultData(fn2,dtype,outputShape):checkTypedArray(
fn2,"out",out,dtype,recipe.outputLength),source=inputData(fn2,input,recipe.spec.dtype);return++recipe.runs===RUNS_BEFORE_PINNING&&
recipe.workingBytes<=MOST_BYTES_PINNED_UNASKED&&(recipe.runPinned=pinRecipe(fn2,recipe)),recipe.runPinned?recipe.
runPinned(source,data):runOnce(fn2,recipe,source,data),{data,shape:outputShape.slice(),dtype}}function copyOf(fn2,{
data,shape,dtype},out){let copy=resultData(fn2,dtype,shape,out);return copy.set(data),{data:copy,shape,dtype}}var FftType=Object.freeze({FFT:TR_FFT_TYPE_FFT,IFFT:TR_FFT_TYPE_IFFT,RFFT:TR_FFT_TYPE_RFFT,IRFFT:TR_FFT_TYPE_IRFFT}),
REAL_DTYPES={complex64:"float32",complex128:"float64"},TYPES=new Map;for(let[name,type]of Object.entries(FftType))
TYPES.set(type,type).set(name,type).set(name.toLowerCase(),type);function checkFftType(fn2,value2){let type=TYPES.
get(value2);if(type!==void 0)return type;throw(typeof value2=="string"||typeof value2=="number"?wrongValue:wrongType)(
fn2,"fftType","an FftType, or one of 'fft', 'ifft', 'rfft', 'irfft'",value2)}var halved=lengths=>lengths.map((n,i)=>i===
lengths.length-1?Math.floor(n/2)+1:n);function apply(fn2,transposed,x,fftType,fftLengths,options){let{out}=checkOptions(
fn2,options,["out"]),type=checkFftType(fn2,fftType),lengths=checkShape(fn2,"fftLengths",fftLengths,0,MAX_LENGTH),
takes=TAKES[transposed&&type>=FftType.RFFT?FftType.RFFT+FftType.IRFFT-type:type],name=transposed?"t":"x",input=readInput(
fn2,name,x,takes),{shape}=input,dtype=workingDtype(fn2,name,input.dtype,takes),batchRank=shape.length-lengths.
length,expected=takes==="half"?halved(lengths):lengths;if(batchRank<0||!sameShape(shape.slice(batchRank),expected)){
let ending=`one that ends in ${showShape(expected)}, for fftLengths ${showShape(lengths)}`;throw wrongValue(fn2,
`${name}'s shape`,ending,shape)}let complexDtype2=DTYPES[dtype].Storage===Float32Array?"complex64":"complex128";
if(lengths.length===0){let converted2=takes==="real"?dtype:complexDtype2;return copyOf(fn2,{data:inputData(fn2,
input,converted2),shape,dtype:converted2},out)}if(lengths.includes(0)){if(takes==="real"&&lengths.at(-1)===0)throw wrongValue(
fn2,"the last of fftLengths","at least 1",0);let emptyDtype=takes==="half"?REAL_DTYPES[complexDtype2]:complexDtype2,
empty=[...shape.slice(0,batchRank),...takes==="real"?halved(lengths):lengths];return{data:resultData(fn2,emptyDtype,
empty,out),shape:empty,dtype:emptyDtype}}let axes=lengths.map((_,i)=>batchRank+i);return runRecipe(fn2,recipeFor(
fn2,{type,norm:TR_FFT_NORM_BACKWARD,transposed,dtype,shape,axes,lengths}),input,out)}function transform(x,fftType,fftLengths,options){
return apply("fft.transform",!1,x,fftType,fftLengths,options)}function transpose(t2,fftType,fftLengths,options){
return apply("fft.transpose",!0,t2,fftType,fftLengths,options)}var NORMS=Object.keys(tr_fft_norm),TRANSFORMS={};for(let[name,type]of Object.entries(tr_fft_type)){let ranks=name.
includes("h")?{"":1}:{"":1,2:2,n:0};for(let[suffix,rank]of Object.entries(ranks)){let options=rank===1?["n","a\
xis","norm","out"]:["s","axes","norm","out"];TRANSFORMS[name+suffix]={fn:`fft.${name}${suffix}`,type,takes:TAKES[type],
rank,options,last:void 0}}}var transformNamed=(fn2,name)=>TRANSFORMS[checkChoice(fn2,"name",name,Object.keys(TRANSFORMS))];
function readChoices(fn2,{norm,n,axis,s,axes}){return{norm:norm==null?tr_fft_norm.backward:tr_fft_norm[checkChoice(
fn2,"norm",norm,NORMS)],n:n==null?void 0:checkInteger(fn2,"n",n,1,MAX_LENGTH),axis,s:s==null?void 0:checkShape(
fn2,"s",s,-1,MAX_LENGTH),axes:axes==null?void 0:checkShape(fn2,"axes",axes,-MAX_LENGTH,MAX_LENGTH)}}function chooseAxes(fn2,transform2,{
axis,s,axes},rank,inputName){if(transform2.rank===1)return[checkAxis(fn2,"axis",axis??-1,rank)];let count=axes?.
length??(transform2.rank||(s?.length??rank));if(s&&s.length!==count)throw wrongValue(fn2,"s",`of length ${count}\
, one for each of the axes`,s);if(count===0&&(transform2.takes==="real"||transform2.takes==="half"))throw wrongValue(
fn2,"axes","at least one axis",[]);if(axes)return axes.map(listed=>checkAxis(fn2,"each of axes",listed,rank));
if(count>rank)throw wrongValue(fn2,`${inputName}'s rank`,`at least ${count}`,rank);let last=[];for(let i=rank-
count;i<rank;i++)last.push(i);return last}function specFor(fn2,transform2,choices,shape,dtype,inputName="x"){let{
type,takes,rank}=transform2,axes=chooseAxes(fn2,transform2,choices,shape.length,inputName),lengths=axes.slice();
for(let i=0;i<axes.length;i++){let given=choices.n??choices.s?.[i],stored=shape[axes[i]],whole=takes==="half"&&
i===axes.length-1?2*(stored-1):stored;if(lengths[i]=given===-1?stored:given??whole,lengths[i]>0)continue;let name=rank===
1?"n":`s[${i}]`,advice=given===0?void 0:`that comes from ${inputName}'s shape, ${showShape(shape)}, so give a \
length`;throw wrongValue(fn2,name,"at least 1",lengths[i],advice)}let working=workingDtype(fn2,inputName,dtype,
takes);return{type,norm:choices.norm,transposed:!1,dtype:working,shape,axes,lengths}}var isRepeat=(last,{n,axis,
norm,s,axes},shape)=>n===last.choices.n&&axis===last.choices.axis&&norm===last.choices.norm&&s===last.choices.
s&&axes===last.choices.axes&&sameShape(shape,last.recipe.spec.shape);function readRequest(fn2,transform2,x,options){
let known=checkOptions(fn2,options,transform2.options),{out}=known,choices=readChoices(fn2,known),input=readInput(
fn2,"x",x,transform2.takes),{last}=transform2;if(last?.dtype===input.dtype&&isRepeat(last,choices,input.shape))
return{input,out,recipe:last.recipe};let spec=specFor(fn2,transform2,choices,input.shape,input.dtype),recipe=spec.
axes.length>0?recipeFor(fn2,spec):void 0;return transform2.last=recipe&&{dtype:input.dtype,choices,recipe},{input,
out,recipe}}function define(name){let transform2=TRANSFORMS[name],{fn:fn2}=transform2;return(x,options)=>{let{input,out,recipe}=readRequest(
fn2,transform2,x,options);return recipe?runRecipe(fn2,recipe,input,out):copyOf(fn2,input,out)}}var fft=define(
"fft"),ifft=define("ifft"),rfft=define("rfft"),irfft=define("irfft"),hfft=define("hfft"),ihfft=define("ihfft"),
fft2=define("fft2"),ifft2=define("ifft2"),rfft2=define("rfft2"),irfft2=define("irfft2"),fftn=define("fftn"),ifftn=define(
"ifftn"),rfftn=define("rfftn"),irfftn=define("irfftn");var FN2="fft.plan",RUN="fft.plan.run",PLAN_DTYPES=DTYPE_NAMES.filter(name=>!name.endsWith("int64"));function plan(name,inputShape,options){
let transform2=transformNamed(FN2,name),names=[...transform2.options.filter(option=>option!=="out"),"dtype"],known=checkOptions(
FN2,options,names),{dtype:given=transform2.takes==="real"?"float32":"complex64"}=known,dtype=checkChoice(FN2,"\
dtype",given,transform2.takes==="half"?["complex64","complex128"]:PLAN_DTYPES),shape=checkShape(FN2,"inputShap\
e",inputShape,0,MAX_LENGTH),spec=specFor(FN2,transform2,readChoices(FN2,known),shape,dtype,"the input");if(spec.
axes.length===0)throw wrongValue(FN2,"axes","at least one axis",[]);let recipe=recipeFor(FN2,spec),{outputShape,
outputDtype,outputLength}=recipe,inputLength=checkedLength(FN2,"the input",dtype,shape),inputName=DTYPES[dtype].
storageName,outputName=DTYPES[outputDtype].storageName,runPinned=pinRecipe(FN2,recipe);function run(input,output){
return(!(typedArrayName(input)===inputName&&typedArrayName(output)===outputName)||input.length!==(inputLength||
-1)||output.length!==(outputLength||-1))&&(checkTypedArray(RUN,"input",input,dtype,inputLength),checkTypedArray(
RUN,"output",output,outputDtype,outputLength)),runPinned(input,output),output}return{outputShape:outputShape.slice(),
outputDtype,run}}var field_exports={};__export(field_exports,{open:()=>open,periodic:()=>periodic});var PARAMETERS={powerLaw:["beta","outerScale"],gaussian:["length"],matern:["nu","length"]},TYPES2=Object.keys(
PARAMETERS),[SMALLEST,LARGEST]=[1e-30,1e30],TWO_PI_SQUARED=2*Math.PI*Math.PI;function checkSpectrum(fn2,spectrum,rank){
if(typeof spectrum=="function")return spectrum;if(!isRecord(spectrum))throw wrongType(fn2,"spectrum","a functi\
on or an object such as { type: 'gaussian', length: 8 }",spectrum);let type=checkChoice(fn2,"spectrum.type",spectrum.
type,TYPES2);checkOptions(fn2,spectrum,["type",...PARAMETERS[type]],"spectrum");let parameter2=(name,min2=SMALLEST)=>{
let value2=checkFinite(fn2,`spectrum.${name}`,spectrum[name]);if(value2<min2||value2>LARGEST)throw wrongValue(
fn2,`spectrum.${name}`,`from ${min2} to ${LARGEST}`,value2);return value2};if(type==="powerLaw"){let scale=spectrum.
outerScale===void 0?1/0:parameter2("outerScale");return{knee:scale*scale,steepness:parameter2("beta",-LARGEST)/
2}}let length=parameter2("length"),decay=TWO_PI_SQUARED*length*length;if(type==="gaussian")return{knee:0,steepness:decay};
let nu=parameter2("nu");return{knee:decay/nu,steepness:nu+rank/2}}var orthantSize=grid=>sizeOf(grid.map(period=>Math.
floor(period/2)+1)),orthantBytes=grid=>(orthantSize(grid)+3)*Float64Array.BYTES_PER_ELEMENT;function tabulate(fn2,powerAt,values){
for(let i=0;i<values.length;i++){let frequency=Math.sqrt(values[i]),power=powerAt(frequency);if(typeof power!=
"number"||!(power>=0&&power<1/0))throw(typeof power=="number"?wrongValue:wrongType)(fn2,`spectrum(${frequency}\
)`,"a finite number, 0 or more",power);values[i]=power}}function putGains(fn2,core,curve,grid){let shape=core.
putShape(grid),gains=core.reserve(orthantBytes(grid));if(core.c.tr_field_squared_frequencies(shape,gains),typeof curve==
"function"){let values=new Float64Array(orthantSize(grid));core.read(gains,values),tabulate(fn2,curve,values),
core.write(gains,values)}else core.c.tr_field_powers(shape,curve.knee,curve.steepness,gains);return core.c.tr_field_gains(
shape,gains)===0?gains:void 0}var SIZES=[{leastGrid:4096,leastPatch:4096,leastGroup:65536,maxRadius:2**18},{leastGrid:256,leastPatch:256,leastGroup:1024,
maxRadius:1024},{leastGrid:64,leastPatch:64,leastGroup:128,maxRadius:64}],RADII_ACROSS=4,DEFAULT_ENERGY=.99,LEAST_ENERGY=.9,
maxRadius=rank=>SIZES[rank-1].maxRadius;function doubledUpTo(side,least){for(;side<least;)side*=2;return side}
var cube=(rank,side)=>new Array(rank).fill(side),patchSide=(rank,radius)=>doubledUpTo(SIZES[rank-1].leastPatch,
2*radius),groupSide=(rank,radius)=>Math.max(SIZES[rank-1].leastGroup,patchSide(rank,radius));function leastPassing(low,high,passes){
for(;low<high;){let middle=low+high>>1;passes(middle)?high=middle:low=middle+1}return high}function taperedFilter(fn2,core,grid,kernel,radius){
let rank=grid.length,period=core.c.tr_field_period(patchSide(rank,radius)+2*radius),patchGrid=cube(rank,period),
shape=core.putShape(patchGrid),values=core.reserve(orthantBytes(patchGrid));core.c.tr_field_taper(core.putShape(
grid),kernel,radius,shape,values),checkStatus(fn2,core.c.tr_field_transform_even(shape,values));let gains=new Float64Array(
orthantSize(patchGrid));return core.read(values,gains),{radius,period,gains}}function designOn(fn2,curve,grid,low,high,energy){
return coreFor(2*orthantBytes(grid)).scope(fn2,core=>{let kernel=putGains(fn2,core,curve,grid);if(kernel===void 0)
return{kept:NaN};let shape=core.putShape(grid);checkStatus(fn2,core.c.tr_field_transform_even(shape,kernel));let keptAt=radius2=>core.
c.tr_field_kept_energy(shape,kernel,radius2),kept=keptAt(high);if(kept<energy)return{kept};let radius=leastPassing(
low,high,candidate=>keptAt(candidate)>=energy);return{kept,filter:taperedFilter(fn2,core,grid,kernel,radius)}})}
function designFilter(fn2,curve,rank,radius){let isGiven=radius!==void 0,energy=isGiven?LEAST_ENERGY:DEFAULT_ENERGY,
greatest=radius??maxRadius(rank),kept=NaN;for(let low=radius??0,high;low<=greatest;low=high+1){let side=doubledUpTo(
SIZES[rank-1].leastGrid,RADII_ACROSS*low);high=Math.min(side/RADII_ACROSS,greatest);let design=designOn(fn2,curve,
cube(rank,side),low,high,energy);if(design.filter)return design.filter;kept=design.kept}if(Number.isNaN(kept))
throw new RangeError(`${fn2}: spectrum has no power at any frequency tried`);let share=`keeps ${Math.floor(1e3*
kept)/10}% of the kernel's energy, not the ${100*energy}% needed`;throw new RangeError(isGiven?`${fn2}: radius\
 ${radius} ${share}; raise it, or leave it out`:`${fn2}: spectrum reaches too far: the greatest radius, ${greatest}\
, ${share}; shorten its length or outerScale`)}var FLOATS=["float32","float64"],ALL_FLOATS=[...FLOATS,"float16","bfloat16"],LARGEST2={float16:65504,bfloat16:33895313892515355e22,
float32:34028234663852886e22,float64:Number.MAX_VALUE},floatSampler=(name,rest)=>defineSampler({name,dtypes:FLOATS,
...rest}),parametersOf=draft=>draft.parameters;function takesDraws(draft,count){let{fn:fn2,shape}=draft;if(draft.
wordsEach*=count,shape&&sizeOf(shape.map(Number))*count>2**64)throw wrongValue(fn2,"shape",`of 2^64 / ${count}\
 elements at most, as each takes ${count} draws`,shape)}function readMode(draft,modes){let{mode="low"}=draft.options;
return checkChoice(draft.fn,"mode",mode,modes)!=="low"&&takesDraws(draft,2),tr_mode[mode]}var readGumbelMode=draft=>readMode(
draft,["low","high","highest"]),bits=defineSampler({name:"bits",dtypes:["uint32","uint64","uint8","uint16"]}),
uniform=defineSampler({name:"uniform",dtypes:ALL_FLOATS,options:["minval","maxval"],refine(draft){let{minval=0,
maxval=1}=draft.options;if(minval===0&&maxval===1)return;let{fn:fn2,dtype}=draft,largest=LARGEST2[dtype],domain={
text:"finite",has:value2=>Math.abs(value2)<=largest},low=readParameter(fn2,"minval",minval,dtype,domain),high=readParameter(
fn2,"maxval",maxval,dtype,domain);checkOrdered(fn2,low,high,!1,largest),draft.parameters=[low,high]}}),normal=defineSampler(
{name:"normal",dtypes:[...ALL_FLOATS,"complex64","complex128"]}),FARTHEST_TAIL={float32:5.4,float64:8.3},truncatedNormal=floatSampler(
"truncatedNormal",{options:["lower","upper"],refine(draft){let{fn:fn2,dtype,options}=draft,far=FARTHEST_TAIL[dtype],
lower=readParameter(fn2,"lower",options.lower,dtype,{text:`below ${far}`,has:x=>x<far}),upper=readParameter(fn2,
"upper",options.upper,dtype,{text:`above -${far}`,has:x=>x>-far});checkOrdered(fn2,lower,upper,!0),draft.parameters=
[lower,upper]}}),cauchy=floatSampler("cauchy"),doubleSidedMaxwell=floatSampler("doubleSidedMaxwell",{parameters:[
{name:"loc",domain:FINITE},{name:"scale",domain:NOT_NEGATIVE}],refine(draft){let own=broadcastParameters(draft.
fn,draft.parameters);draft.shape=[...draft.shape?.length?draft.shape:own,...own],takesDraws(draft,3)}}),exponential=floatSampler(
"exponential"),gumbel=floatSampler("gumbel",{options:["mode"],refine(draft){draft.settings=[readGumbelMode(draft)]}}),
laplace=floatSampler("laplace"),logistic=floatSampler("logistic"),lognormal=floatSampler("lognormal",{parameters:[
{name:"sigma",domain:NOT_NEGATIVE,default:1}]}),maxwell=floatSampler("maxwell",{refine:draft=>takesDraws(draft,
3)}),pareto=floatSampler("pareto",{parameters:[{name:"b",domain:POSITIVE}]}),rayleigh=floatSampler("rayleigh",
{parameters:[{name:"scale",domain:NOT_NEGATIVE}]}),triangular=floatSampler("triangular",{parameters:["left","m\
ode","right"].map(name=>({name,domain:FINITE})),refine(draft){let[left,mode,right]=parametersOf(draft);checkOrdered(
draft.fn,left,mode),checkOrdered(draft.fn,mode,right),checkOrdered(draft.fn,left,right,!1,draft.dtype==="float\
32"?1e19:1e154)}}),wald=floatSampler("wald",{parameters:[{name:"mean",domain:POSITIVE}]}),weibullMin=floatSampler(
"weibullMin",{parameters:[{name:"scale",domain:NOT_NEGATIVE},{name:"concentration",domain:POSITIVE}],refine(draft){
draft.shape?.length||(draft.shape=void 0,draft.settings=[1])}});function describeNoise(fn2,key3,shape,dtype){let single2=readKey(fn2,key3);if(single2.shape.length>0)throw wrongValue(
fn2,"key's shape","[], that of one key",single2.shape);dtype!==void 0&&checkChoice(fn2,"dtype",dtype,["float32",
"float64"]);let call=describeCall(fn2,definitionOf(normal),single2,shape,{dtype});return checkLegacySize(call),
call}function checkGrid(fn2,name,value2,least){let shape=checkShape(fn2,name,value2,least);if(shape.length>0&&
shape.length<=TR_FIELD_MAX_RANK)return shape;throw wrongValue(fn2,name,`of 1 to ${TR_FIELD_MAX_RANK} axes`,value2)}function putDraws(core,call,box,first=0,count=sizeOf(box.size)){let address=core.reserve(count*sizeOf(call.drawShape)*
DTYPES[call.dtype].bytes);return checkStatus(call.fn,core.c.tr_sample(putRequest(core,call,box),first,count,address)),
address}var CACHE_BYTES=16<<20,grown=({start,size},margin)=>({start:start.map(first=>first-margin),size:size.map(length=>length+
2*margin)});function bounds(boxes){let starts=boxes[0].size.map((_,axis)=>boxes.map(({start:start2})=>start2[axis])),
start=starts.map(along=>Math.min(...along));return{start,size:starts.map((along,axis)=>Math.max(...along)-start[axis]+
boxes[0].size[axis])}}var Patches=class{#cache=new Map;#latest;#filter;#noise;#patchSize;#groupSize;#grid;constructor(noise,filter){
let rank=noise.shape.length;this.#filter=filter,this.#noise=noise,this.#patchSize=cube(rank,patchSide(rank,filter.
radius)),this.#groupSize=cube(rank,groupSide(rank,filter.radius)),this.#grid=cube(rank,filter.period)}fill(fn2,region,data){
let core;for(let group of cellsTouching(region,this.#groupSize)){let missing=cellsTouching(intersect(region,group),
this.#patchSize).filter(patch=>!this.#copyCached(patch,region,data));missing.length!==0&&(core??=coreFor(4*sizeOf(
this.#grid)*DTYPES[this.#noise.dtype].bytes),core.scope(fn2,scoped=>this.#compute(fn2,scoped,missing,region,data)))}}#cached({
start}){if(this.#latest&&sameShape(this.#latest.start,start))return this.#latest.values;let values=this.#cache.
get(String(start));return values&&this.#remember(start,values),values}#remember(start,values){let name=String(
start);this.#cache.delete(name),this.#cache.set(name,values),this.#latest={start,values}}#copyCached(patch,region,data){
let values=this.#cached(patch);return values?(forEachRun(intersect(patch,region),patch,region,(from,to,length)=>data.
set(values.subarray(from,from+length),to)),!0):!1}#claim(patch){let{Storage,bytes}=DTYPES[this.#noise.dtype],length=sizeOf(
patch.size),values;if(this.#cache.size*length*bytes>=CACHE_BYTES){let[[name,stalest]]=this.#cache;this.#cache.
delete(name),values=stalest}return values??=new Storage(length),this.#remember(patch.start,values),values}#compute(fn2,core,patches,region,data){
let{code,bytes}=DTYPES[this.#noise.dtype],{radius,period}=this.#filter,drawn=grown(bounds(patches),radius),noise=putDraws(
core,this.#noise,{...drawn,tiling:TR_TILES_OPEN}),gains=core.put(this.#filter.gains),work=core.reserve(sizeOf(
this.#grid)*bytes),spectrum=core.reserve(sizeOf(this.#grid)/period*(period+2)*bytes),[grid,drawnShape]=[core.putShape(
this.#grid),core.putShape(drawn.size)];for(let patch of patches){let halo=grown(patch,radius),haloShape=core.putShape(
halo.size),offset=core.putShape(halo.start.map((first,axis)=>first-drawn.start[axis]));core.c.tr_field_cut(code,
drawnShape,noise,offset,haloShape,work),checkStatus(fn2,core.c.tr_field_filter(code,grid,gains,haloShape,work,
spectrum,work));let readInto=(box,target)=>forEachRun(intersect(patch,box),{start:halo.start,size:this.#grid},
box,(from,to,length)=>core.read(work+from*bytes,target,to,length));readInto(region,data),sameShape(intersect(patch,
region).size,patch.size)||readInto(patch,this.#claim(patch))}}};function describeField(fn2,key3,options,name="options"){let given=checkOptions(fn2,options,["tileSize","spectr\
um","radius","dtype"],name),{spectrum,radius,dtype}=given,lengths=checkGrid(fn2,"tileSize",given.tileSize,1),rank=lengths.
length,{tileSize}=regionBox(fn2,{tileSize:lengths,start:cube(rank,0),size:lengths}),curve=checkSpectrum(fn2,spectrum,
rank);if(typeof curve!="function"&&curve.knee===1/0)throw wrongType(fn2,"spectrum.outerScale","a number of cel\
ls in an open field",void 0);return{noise:describeNoise(fn2,key3,tileSize,dtype),tileSize,curve,radius:radius===
void 0?void 0:checkInteger(fn2,"radius",radius,0,maxRadius(rank))}}function checkRegion(fn2,tileSize,start,size){
let rank=tileSize.length,box={start:checkShape(fn2,"start",start,Number.MIN_SAFE_INTEGER),size:checkShape(fn2,
"size",size)};if(box.start.length!==rank)throw wrongValue(fn2,"start",`of tileSize's rank, ${rank}`,start);if(box.
size.length!==rank)throw wrongValue(fn2,"size",`of tileSize's rank, ${rank}`,size);let margin=patchSide(rank,maxRadius(
rank))+maxRadius(rank);for(let axis=0;axis<rank;axis++){let reach=Math.min(tileSize[axis]*2147483648,4503599627370496)-
margin;if(!(box.start[axis]>=-reach&&box.start[axis]+box.size[axis]<=reach))throw new RangeError(`${fn2}: a re\
gion may lie at most ${reach} cells from the origin on axis ${axis}, but got start ${showShape(box.start)} and\
 size ${showShape(box.size)}`)}return box}function open(key3,options){let{noise,tileSize,curve,radius}=describeField(
"field.open",key3,options),filter=designFilter("field.open",curve,tileSize.length,radius),patches=new Patches(
noise,filter),{dtype}=noise;return{radius:filter.radius,region(start,size,regionOptions){let fn2="field.region",
{out}=checkOptions(fn2,regionOptions,["out"]),box=checkRegion(fn2,tileSize,start,size),data=resultData(fn2,dtype,
box.size,out);return data.length>0&&patches.fill(fn2,box,data),{data,shape:box.size,dtype}}}}var FN3="field.periodic";function periodic(key3,shape,options){let{spectrum,dtype:named,out}=checkOptions(FN3,
options,["spectrum","dtype","out"]),size=checkGrid(FN3,"shape",shape,0),noise=describeNoise(FN3,key3,size,named),
{dtype}=noise,curve=checkSpectrum(FN3,spectrum,size.length);if(checkedLength(FN3,"the result",dtype,size)===0)
return{data:resultData(FN3,dtype,size,out),shape:size,dtype};let axes=[...size.keys()],transform2=recipeFor(FN3,
{type:TR_FFT_TYPE_RFFT,norm:TR_FFT_NORM_BACKWARD,transposed:!1,dtype,shape:size,axes,lengths:size}),spectrumBytes=sizeOf(
transform2.outputShape)*DTYPES[transform2.outputDtype].bytes,bytes=transform2.workingBytes+spectrumBytes+orthantBytes(
size);return checkWorkingSet(FN3,`shape ${showShape(size)}`,bytes),coreFor(bytes).scope(FN3,core=>{let gains=putGains(
FN3,core,curve,size);if(gains===void 0)throw new RangeError(`${FN3}: spectrum has no power at any frequency of\
 shape ${showShape(size)}`);let data=resultData(FN3,dtype,size,out),grid=core.putShape(size),values=putDraws(core,
noise,{size}),bins=core.reserve(spectrumBytes);return checkStatus(FN3,core.c.tr_field_filter(DTYPES[dtype].code,
grid,gains,grid,values,bins,values)),core.read(values,data),{data,shape:size,dtype}})}var random_exports={};__export(random_exports,{ball:()=>ball,bernoulli:()=>bernoulli,beta:()=>beta,binomial:()=>binomial,
bits:()=>bits,categorical:()=>categorical,cauchy:()=>cauchy,chisquare:()=>chisquare,choice:()=>choice,dirichlet:()=>dirichlet,
doubleSidedMaxwell:()=>doubleSidedMaxwell,exponential:()=>exponential,f:()=>f,foldIn:()=>foldIn,gamma:()=>gamma,
generalizedNormal:()=>generalizedNormal,geometric:()=>geometric,gumbel:()=>gumbel,key:()=>key,keyData:()=>keyData,
keyFromJSON:()=>keyFromJSON,laplace:()=>laplace,loggamma:()=>loggamma,logistic:()=>logistic,lognormal:()=>lognormal,
maxwell:()=>maxwell,multinomial:()=>multinomial,multivariateNormal:()=>multivariateNormal,normal:()=>normal,orthogonal:()=>orthogonal,
pareto:()=>pareto,permutation:()=>permutation,poisson:()=>poisson,rademacher:()=>rademacher,randint:()=>randint,
randomKey:()=>randomKey,rayleigh:()=>rayleigh,split:()=>split,t:()=>t,threefry2x32:()=>threefry2x32,triangular:()=>triangular,
truncatedNormal:()=>truncatedNormal,uniform:()=>uniform,wald:()=>wald,weibullMin:()=>weibullMin,wrapKeyData:()=>wrapKeyData});var MIN_WORD=-(2**31),MAX_WORD=2**32-1,keyAddress=0,resultAddress=0;function coreHolding(words){let core=sharedCore();
return keyAddress===0&&(keyAddress=core.allocate(4*(TR_MAX_KEY_WORDS+MOST_PLAIN_WORDS)),resultAddress=keyAddress+
4*TR_MAX_KEY_WORDS),core.setWords(keyAddress,words),core}function seedWords(fn2,seed,x64){if(typeof seed=="num\
ber"&&seed>>>0===seed)return[0,seed];let wide=checkBigInteger(fn2,"seed",seed,-(2n**63n),2n**64n-1n),low=Number(
wide&0xffffffffn);if(x64)return[Number(wide>>32n),low];if(seed>=MIN_WORD&&seed<=MAX_WORD)return[0,low];let advice=`\
pass { x64: true } to keep all 64 bits, or the seed ${low} for the low 32 that JAX keeps without it`;throw wrongValue(
fn2,"seed","from -2^31 to 2^32 - 1",seed,advice)}function key(seed,options){let fn2="random.key",kind=readKind(
fn2,options),[high,low]=seedWords(fn2,seed,kind.x64),core=coreHolding([]);return core.c.tr_key(kind.prng,high,
low,resultAddress),makeKey(kind,core.getWords(resultAddress,kind.width))}function randomKey(options){let kind=readKind(
"random.randomKey",options);if(typeof crypto>"u")throw new TypeError("random.randomKey: this host has no crypt\
o.getRandomValues; make the key elsewhere and post it");return makeKeys(kind,[],crypto.getRandomValues(new Uint32Array(
kind.width)))}function split(key3,numOrShape){let fn2="random.split",parent=readKey(fn2,key3),kind=kindOf(parent),
shape;if(numOrShape===void 0?shape=[2]:typeof numOrShape=="object"?shape=checkShape(fn2,"numOrShape",numOrShape):
shape=[checkInteger(fn2,"numOrShape",numOrShape)],parent.shape.length>0||shape.length!==1||shape[0]*kind.width>
MOST_PLAIN_WORDS)return drawKeys(fn2,TR_SAMPLER_SPLIT,parent,shape,{size:shape});let core=coreHolding(parent.words);
return core.c.tr_split(kind.prng,keyAddress,shape[0],resultAddress),new KeyBatch(kind,shape,core.getWords(resultAddress,
shape[0]*kind.width))}function readWords(fn2,name,value2){let{data,shape,dtype}=readArray(fn2,name,value2);if(dtype===
"bool"||dtype.startsWith("complex"))throw wrongType(fn2,name,"integers",value2);if(dtype==="uint32"||dtype==="\
int32")return{data,shape};let words=new Uint32Array(data.length);for(let i=0;i<data.length;i++)words[i]=checkInteger(
fn2,name,data[i],MIN_WORD,MAX_WORD);return{data:words,shape}}function foldIn(key3,data){let fn2="random.foldIn",
parent=readKey(fn2,key3);if(parent.shape.length>0||typeof data=="object"){let words=readWords(fn2,"data",data),
box={size:words.shape};return drawKeys(fn2,TR_SAMPLER_FOLD_IN,parent,words.shape,box,[{...words,name:"data",dtype:"\
uint32"}])}let word=checkInteger(fn2,"data",data,MIN_WORD,MAX_WORD),kind=kindOf(parent),core=coreHolding(parent.
words);return core.c.tr_fold_in(kind.prng,keyAddress,word,resultAddress),makeKey(kind,core.getWords(resultAddress,
kind.width))}function keyData(key3,options){let fn2="random.keyData",keys=readKey(fn2,key3),shape=[...keys.shape,
kindOf(keys).width],data=resultData(fn2,"uint32",shape,checkOptions(fn2,options,["out"]).out);return data.set(
keys.words),{data,shape,dtype:"uint32"}}function wrapKeyData(data,options){let fn2="random.wrapKeyData",kind=readKind(
fn2,options),words=readWords(fn2,"data",data);if(words.shape.at(-1)!==kind.width)throw wrongValue(fn2,"data's \
shape",`[..., ${kind.width}] for impl '${kind.impl}'`,words.shape);return makeKeys(kind,words.shape.slice(0,-1),
new Uint32Array(words.data))}function keyFromJSON(parsed){return readKey("random.keyFromJSON",parsed,"parsed")}
function threefry2x32(keyWords,counts,options){let fn2="random.threefry2x32",{out}=checkOptions(fn2,options,["\
out"]);if(isRecord(keyWords)&&"tilerandKey"in keyWords)throw wrongType(fn2,"keyWords","two words",keyWords,"ra\
ndom.keyData gives them");let pair=readWords(fn2,"keyWords",keyWords).data;if(pair.length!==2)throw wrongValue(
fn2,"keyWords","two words",keyWords);let{data:words,shape}=readWords(fn2,"counts",counts);checkWorkingSet(fn2,
"counts",words.byteLength);let data=resultData(fn2,"uint32",shape,out);return coreFor(words.byteLength).scope(
fn2,core=>{let address=core.put(words);core.c.tr_threefry_2x32(core.put(pair),address,words.length),core.read(
address,data)}),{data,shape,dtype:"uint32"}}var SMALLEST_NORMAL={float32:2**-126,float64:2**-1022};function readOption({fn:fn2,options},name){if(options[name]===
void 0)throw wrongType(fn2,name,"given as an option",void 0);return readArray(fn2,name,options[name])}var widestFloat=({
key:key3,dtype})=>key3.x64||DTYPES[dtype].bytes>4?"float64":"float32";function precisionOf(draft,parameters){let rank=0,
isWide=!1;for(let name in parameters){let parameter2=parameters[name];if(parameter2.dtype==="float16"||parameter2.
dtype==="bfloat16")throw wrongType(draft.fn,`the dtype of ${name}`,"float32 or float64",parameter2.dtype,"JAX \
would draw at that precision, which this sampler does not");let{kind,bytes}=DTYPES[parameter2.dtype],ownRank=parameter2.
dtypeFrom==="values"?1:kind==="float"?2:0;ownRank>=rank&&(isWide=ownRank===rank&&isWide||ownRank===1||bytes>4),
rank=Math.max(rank,ownRank)}return isWide?widestFloat(draft):"float32"}function readFloats(fn2,name,array,dtype,domain,rank=1){
if(array.shape.length<rank)throw wrongValue(fn2,`${name}'s shape`,`of rank ${rank} at least`,array.shape);return readParameter(
fn2,name,array,dtype,domain)}function withoutAxes(parameter2,axis=parameter2.shape.length-1,count=1){let{name,
dtype,shape,data}=parameter2;return{name,dtype,shape:shape.filter((_,a)=>a<axis||a>=axis+count),data}}function checkSupport(fn2,{
name,dtype,shape,data},needed=1,axis=shape.length-1){let least=name==="logits"?-Number.MAX_VALUE:SMALLEST_NORMAL[dtype],
length=shape[axis],stride=sizeOf(shape.slice(axis+1)),lines=sizeOf(shape.slice(0,axis))*stride;for(let line=0;line<
lines;line++){let first=(line-line%stride)*length+line%stride,found=0;for(let i=0;i<length&&found<needed;i++)found+=
+(data[first+i*stride]>=least);if(found<needed){let possible=`${needed} or more ${dtype} values above ${least<
0?"-Infinity":0}`;throw new RangeError(`${fn2}: ${name} must have ${possible} to pick from, but got ${found}`)}}}
function spendOnEachDraw(draft,count){let{fn:fn2,shape=[]}=draft;if(draft.wordsEach=2*count,!(sizeOf(shape.map(
Number))*count<2**63)&&shape.map(BigInt).reduce((a,b)=>a*b,BigInt(count))>2n**64n)throw wrongValue(fn2,"shape",
`of 2^64 / ${count} elements at most`,shape)}function giveVectors(draft,drawShape,bytesEach){draft.drawShape=drawShape,
draft.workingBytes=sizeOf(drawShape)*bytesEach,spendOnEachDraw(draft,sizeOf(drawShape))}var SIGNED=["int32","int64","int8","int16"],INTEGERS=[...SIGNED,"uint8","uint16","uint32","uint64"];function setProbability(draft,p,domain,mode){
let dtype=typeof p=="object"?precisionOf(draft,{p:readArray(draft.fn,"p",p)}):widestFloat(draft);draft.parameters=
[readParameter(draft.fn,"p",p,dtype,domain)],draft.settings=[mode,+(dtype==="float64")]}var bernoulli=defineSampler(
{name:"bernoulli",dtypes:["bool"],options:["p","mode"],refine(draft){let{p=.5}=draft.options;setProbability(draft,
p,PROBABILITY,readMode(draft,["low","high"]))}}),POSSIBLE={text:"above 0 and at most 1",has:p=>p>0&&p<=1},geometric=defineSampler(
{name:"geometric",dtypes:INTEGERS,options:["p"],refine:draft=>setProbability(draft,draft.options.p,POSSIBLE,0)}),
rademacher=defineSampler({name:"rademacher",dtypes:[...SIGNED,...ALL_FLOATS]}),RANGES=Object.fromEntries(INTEGERS.
map(dtype=>[dtype,DTYPES[dtype].bytes===8?integerRange(dtype):integerRange(dtype).map(Number)]));function readBound({
fn:fn2,dtype,options},name){let value2=options[name];if(value2===void 0)throw wrongType(fn2,name,"given as an \
option",value2);let isScalar=typeof value2=="number"||typeof value2=="bigint",{data,shape,dtype:given}=isScalar?
{data:[value2],shape:[],dtype}:readArray(fn2,name,value2);if(DTYPES[given].kind==="complex")throw wrongType(fn2,
name,"made of integers",value2);for(let item of data)if(typeof item=="number"&&!Number.isSafeInteger(item))throw wrongValue(
fn2,name,"an integer, written as a bigint from 2^53 on",item);return{name,dtype,shape,data}}function inclusiveBound(fn2,{
name,dtype,shape,data},isUpper){let[min2,max2]=RANGES[dtype],isWide=typeof min2=="bigint",values=data,stored=isWide?
"uint64":"uint32",words=new DTYPES[stored].Storage(values.length);for(let i=0;i<values.length;i++){let value2=isWide?
BigInt(values[i])-BigInt(isUpper):Number(values[i])-Number(isUpper);if(isUpper?value2<min2:value2>max2)throw wrongValue(
fn2,name,`${isUpper?`above ${min2}`:`at most ${max2}`} for ${dtype}`,values[i]);words[i]=value2<min2?min2:value2>
max2?max2:value2}return{name,dtype:stored,shape,data:words}}var randint=defineSampler({name:"randint",dtypes:INTEGERS,
options:["minval","maxval"],refine(draft){let low=readBound(draft,"minval"),high=readBound(draft,"maxval");checkOrdered(
draft.fn,low,high,!0),draft.parameters=[inclusiveBound(draft.fn,low,!1),inclusiveBound(draft.fn,high,!0)]}});var greatestInteger={},greatestOf=dtype=>greatestInteger[dtype]??=Number(integerRange(dtype)[1]);function greatestValue(parameter2,measure=value2=>value2){
let data=parameter2?.data;if(typeof data=="number")return measure(data);let greatest=0;for(let i=0;i<data.length;i++)
greatest=Math.max(greatest,measure(data[i]));return greatest}var countDraws=({fn:fn2,parameters,shape})=>sizeOf(
broadcastParameters(fn2,parameters,shape).map(Number));function drawWhole(draft,when,workingBytes){draft.whole=
`${when}, JAX redraws the whole array until its last element is accepted`,draft.workingBytes=workingBytes}var poisson=defineSampler(
{name:"poisson",dtypes:INTEGERS,parameters:[{name:"lam",domain:NOT_NEGATIVE}],parameterDtype:()=>"float32",refine(draft){
let{fn:fn2,key:key3,dtype}=draft;if(key3.impl!=="threefry2x32")throw wrongValue(fn2,"key's impl","'threefry2x3\
2', as in JAX",key3.impl);let lam=greatestValue(draft.parameters[0]);if(lam+10*Math.sqrt(lam)>greatestOf(dtype))
throw wrongValue(fn2,"lam",`ten standard deviations under the greatest ${dtype}`,lam,"use a wider dtype");draft.
wordsEach=1;let count=countDraws(draft);lam<TR_SMALL_MEAN||count===1?draft.sampler=TR_SAMPLER_SEPARATE_POISSON:
drawWhole(draft,`once a rate reaches ${TR_SMALL_MEAN}`,4*count)}});function greatestMean({fn:fn2,options},n,p){
let rarer=chance=>Math.min(chance,1-chance),pairs=sizeOf(broadcastParameters(fn2,[n,p]).map(Number));if(!options.
window||pairs>sizeOf(n.shape)+sizeOf(p.shape)+2**20)return greatestValue(n)*greatestValue(p,rarer);let mean=0;
return forEachPair(fn2,n,p,(trials,chance)=>mean=Math.max(mean,trials*rarer(chance))),mean}var binomial=defineSampler(
{name:"binomial",dtypes:["float32","float64"],options:["n","p"],refine(draft){let{fn:fn2,options}=draft,precision=precisionOf(
draft,{p:readOption(draft,"p")}),n=readParameter(fn2,"n",options.n,precision,NOT_NEGATIVE),p=readParameter(fn2,
"p",options.p,precision,PROBABILITY);draft.parameters=[n,p],draft.settings=[DTYPES[precision].code];let count=countDraws(
draft),mean=greatestMean(draft,n,p);precision==="float32"&&(mean=Math.fround(mean)),mean<=TR_SMALL_MEAN||count===
1?draft.sampler=TR_SAMPLER_SEPARATE_BINOMIAL:drawWhole(draft,`once n * min(p, 1 - p) passes ${TR_SMALL_MEAN}`,
DTYPES[precision].bytes*count)}}),multinomial=defineSampler({name:"multinomial",dtypes:["float32","float64",...INTEGERS],
options:["n","p"],refine(draft){let{fn:fn2,dtype}=draft,given={n:readOption(draft,"n"),p:readOption(draft,"p")},
precision=precisionOf(draft,given),n=readFloats(fn2,"n",given.n,precision,NOT_NEGATIVE,0),p=readFloats(fn2,"p",
given.p,precision,NOT_NEGATIVE);if(checkSupport(fn2,p),DTYPES[dtype].kind!=="float"&&greatestValue(n)>greatestOf(
dtype))throw wrongValue(fn2,"n",`at most the greatest ${dtype}`,greatestValue(n));draft.parameters=[{...n,shape:[
...n.shape,1]},p],draft.shape??=[...broadcastParameters(fn2,[n,withoutAxes(p)]),...p.shape.slice(-1)],draft.settings=
[DTYPES[precision].code],broadcastParameters(fn2,[p],draft.shape),broadcastParameters(fn2,[n],draft.shape.slice(
0,-1));let categories=Number(draft.shape.at(-1))||1;drawWhole(draft,"for each category",8*((1+3/categories)*countDraws(
draft)+(p.data.length/p.shape[p.shape.length-1]+1)*categories))}});var dtypes=["float32","float64"],POSITIVE2={text:"positive (1e-36 at least) and finite",has:value2=>value2>=1e-36&&
value2<1/0};function defineGammaBased(name,domain,...parameters){return defineSampler({name,dtypes,parameters:parameters.
map(parameter2=>({name:parameter2,domain})),refine:draft=>draft.wordsEach=2})}var gamma=defineGammaBased("gamm\
a",NOT_NEGATIVE,"a"),loggamma=defineGammaBased("loggamma",NOT_NEGATIVE,"a"),beta=defineGammaBased("beta",POSITIVE2,
"a","b"),chisquare=defineGammaBased("chisquare",POSITIVE2,"df"),f=defineGammaBased("f",POSITIVE2,"dfnum","dfde\
n"),t=defineGammaBased("t",POSITIVE2,"df"),generalizedNormal=defineGammaBased("generalizedNormal",POSITIVE2,"p"),
dirichlet=defineSampler({name:"dirichlet",dtypes,options:["alpha"],refine(draft){let dtype=draft.dtype,alpha=readFloats(
draft.fn,"alpha",readOption(draft,"alpha"),dtype,NOT_NEGATIVE);checkSupport(draft.fn,alpha),draft.parameters=[
withoutAxes(alpha)],giveVectors(draft,alpha.shape.slice(-1),8)}}),ball=defineSampler({name:"ball",dtypes,parameters:[
{name:"p",domain:POSITIVE2,default:2}],options:["d"],refine(draft){let{fn:fn2,options,parameters}=draft;if(parameters[0]?.
shape.length)throw wrongType(fn2,"p","a number",options.p);giveVectors(draft,[checkInteger(fn2,"d",options.d)],
8)}});var MOST_ASYMMETRY=.001;function checkSymmetric(fn2,{data},n){for(let start=0;start<data.length;start+=n*n){let at=(i,j)=>data[start+
i*n+j];for(let i=0;i<n;i++)for(let j=0;j<i;j++)if(Math.abs(at(i,j)-at(j,i))>MOST_ASYMMETRY*Math.sqrt(at(i,i)*at(
j,j)))throw new RangeError(`${fn2}: cov must be symmetric, but got ${at(i,j)} at [${i}, ${j}] and ${at(j,i)} a\
t [${j}, ${i}]`)}}function choleskyFactors(fn2,cov,n){let data=new Float64Array(cov.data.length);return coreFor(
data.byteLength).scope(fn2,core=>{let address=core.put(cov.data);if(core.c.tr_cholesky(address,n&&data.length/
n/n,n)!==0)throw new RangeError(`${fn2}: cov must be positive definite; if it is only singular, add a little t\
o its diagonal`);core.read(address,data)}),{...cov,data}}var multivariateNormal=defineSampler({name:"multivari\
ateNormal",dtypes:["float32","float64"],options:["mean","cov","method"],refine(draft){let{fn:fn2,options}=draft;
if(options.method!==void 0&&options.method!=="cholesky")throw wrongValue(fn2,"method","'cholesky'",options.method,
"JAX's others depend on LAPACK's choice of signs");let given={mean:readOption(draft,"mean"),cov:readOption(draft,
"cov")};options.dtype===void 0&&(draft.dtype=precisionOf(draft,given)),checkWorkingSet(fn2,"cov",8*given.cov.data.
length);let mean=readFloats(fn2,"mean",given.mean,"float64",FINITE),cov=readFloats(fn2,"cov",given.cov,"float6\
4",FINITE,2),[n]=mean.shape.slice(-1);if(!sameShape(cov.shape.slice(-2),[n,n]))throw wrongValue(fn2,"cov's sha\
pe",`one that ends with [${n}, ${n}], to match mean`,cov.shape);checkSymmetric(fn2,cov,n),draft.parameters=[withoutAxes(
mean),withoutAxes(choleskyFactors(fn2,cov,n),cov.shape.length-2,2)],giveVectors(draft,[n],8)}}),orthogonal=defineSampler(
{name:"orthogonal",dtypes:["float32","float64","complex64","complex128"],options:["n","m"],refine(draft){let{fn:fn2,
options}=draft,n=checkInteger(fn2,"n",options.n),m=options.m===void 0?n:checkInteger(fn2,"m",options.m),{parts}=DTYPES[draft.
dtype];draft.settings=[n],giveVectors(draft,[n,m],8*parts*(2+parts))}});var LIST_ENTRY_BYTES=32;function readItems(fn2,name,value2,axis=0,isDeep=!1){if(Array.isArray(value2)){if(axis===
0&&!isDeep)return{name,shape:[value2.length],axis,list:value2};let shape=nestedShape(fn2,name,value2);checkWorkingSet(
fn2,name,sizeOf(shape)*LIST_ENTRY_BYTES);let list=[];return forEachRow(fn2,name,value2,shape,row=>{for(let i=0;i<
row.length;i++)list.push(row[i])}),{name,shape,axis:checkAxis(fn2,"axis",axis,shape.length),list}}let array=typeof value2==
"number"||typeof value2=="boolean"?void 0:readArray(fn2,name,value2);if(array?.shape.length)return{name,shape:array.
shape,axis:checkAxis(fn2,"axis",axis,array.shape.length),array};let length=checkInteger(fn2,name,array?array.data[0]:
value2);return{name,shape:[length],axis:checkAxis(fn2,"axis",axis,1)}}var pickedShape=({shape,axis},batch,picks)=>[
...batch,...shape.slice(0,axis),...picks,...shape.slice(axis+1)];function checkTake(fn2,{name,array,list},shape,count,out){
if(list&&out!==void 0)throw wrongType(fn2,"out",`left out when ${name} is a plain JS array`,out);checkedLength(
fn2,"the result",array?.dtype??"int32",shape);let itemBytes=array?DTYPES[array.dtype].bytes:LIST_ENTRY_BYTES,bytes=(array?.
data.byteLength??0)+8*count+sizeOf(shape)*itemBytes;return checkWorkingSet(fn2,`picking from ${name}`,bytes),bytes}
function nest(shape,valueAt,axis=0,index=0){if(axis===shape.length)return valueAt(index);let length=shape[axis],
list=new Array(length);for(let i=0;i<length;i++)list[i]=nest(shape,valueAt,axis+1,index*length+i);return list}
function take(fn2,items,indices,batchRank,out){let{array,list=[],axis}=items,batch=indices.shape.slice(0,batchRank),
picks=indices.shape.slice(batchRank),shape=pickedShape(items,batch,picks),bytes=checkTake(fn2,items,shape,indices.
data.length,out),count=sizeOf(picks),length=items.shape[axis],outer=sizeOf(items.shape.slice(0,axis)),inner=sizeOf(
items.shape.slice(axis+1)),drawn=indices.data;if(!array)return outer*inner===1?nest(shape,i=>list[Number(drawn[i])]):
nest(shape,i=>{let item=Math.floor(i/inner),slab=Math.floor(item/count),index=Number(drawn[Math.floor(slab/outer)*
count+item%count]);return list[(slab%outer*length+index)*inner+i%inner]});let{dtype}=array,data=resultData(fn2,
dtype,shape,out);return data.length===0?{data,shape,dtype}:(coreFor(bytes).scope(fn2,core=>{let result=core.reserve(
data.byteLength),innerBytes=inner*DTYPES[dtype].bytes,indexDtype=DTYPES[indices.dtype].code;core.c.tr_take(core.
put(array.data),outer,length,innerBytes,core.put(drawn),indexDtype,sizeOf(batch),count,result),core.read(result,
data)}),{data,shape,dtype})}var SORT_BYTES=16;function readPermutation(fn2,key3,x,options){let keys=readKey(fn2,key3),{axis,independent=!1,
out}=checkOptions(fn2,options,["axis","independent","out"]),items=readItems(fn2,"x",x,axis,checkBoolean(fn2,"i\
ndependent",independent)),length=items.shape[items.axis],isRange=!items.array&&!items.list,size=independent?items.
shape:[length],resultShape2=[...keys.shape,...items.shape];isRange||checkTake(fn2,items,resultShape2,sizeOf(keys.
shape)*sizeOf(size),out);let source=independent?{...items,shape:[sizeOf(size)],axis:0}:items;return{call:{fn:fn2,
sampler:TR_SAMPLER_PERMUTATION,key:keys,dtype:isRange&&keys.x64?"int64":"int32",shape:size,drawShape:[],parameters:[],
settings:[length,independent?sizeOf(size.slice(items.axis+1)):1],whole:"it is sorted as a whole",workingBytes:length*
SORT_BYTES,options:{out:isRange?out:void 0},finish:isRange?void 0:indices=>take(fn2,source,indices,keys.shape.
length,out)},box:{size}}}var permutation=(key3,x,options)=>{let{call,box}=readPermutation("random.permutation",
key3,x,options);return present(call,draw(call,box,call.options.out))};var WITHOUT_REPLACEMENT="without replacement each pick depends on the others",LOGIT={text:"numbers other than \
NaN",has:value2=>value2<=1/0},readReplace=({fn:fn2,options:{replace=!0}})=>checkBoolean(fn2,"replace",replace);
function setCategories(draft,weights,axis,mode){let{dtype,shape}=weights;draft.parameters=[withoutAxes(weights,
axis)],draft.settings=[DTYPES[dtype].code,shape[axis],shape.length-1-axis,mode]}function setTopCategories(draft,sampler3,weights,axis,picks){
checkSupport(draft.fn,weights,picks,axis),draft.sampler=sampler3,draft.whole=WITHOUT_REPLACEMENT,draft.workingBytes=
weights.data.byteLength+weights.shape[axis]*SORT_BYTES}function cumulativeWeights(fn2,weights){checkWorkingSet(
fn2,"p",weights.data.byteLength);let data=new DTYPES[weights.dtype].Storage(weights.data.length);if(coreFor(data.
byteLength).scope(fn2,core=>{let address=core.put(weights.data);core.c.tr_cumulative_weights(DTYPES[weights.dtype].
code,address,data.length),core.read(address,data)}),data.at(-1)===1/0)throw wrongValue(fn2,"p's sum",`finite a\
s ${weights.dtype}`,1/0);return{...weights,data}}function drawIndices(draft,length,count){let{fn:fn2,key:key3,
dtype,options}=draft,replace=readReplace(draft),mode=readGumbelMode(draft);if(count>(replace&&length>0?1/0:length)){
let fault=length>0?`${count} picks without replacement`:"any picks";throw new RangeError(`${fn2}: a must have \
enough items for ${fault}, but got ${length}`)}if(options.p!==void 0&&options.p!==null){let given=readOption(draft,
"p");if(!sameShape(given.shape,[length]))throw wrongValue(fn2,"p's shape",`[${length}], as a is`,given.shape);
let p=readFloats(fn2,"p",given,precisionOf(draft,{p:given}),NOT_NEGATIVE);replace?checkSupport(fn2,p,Math.min(
count,1)):setTopCategories(draft,TR_SAMPLER_DISTINCT_CHOICE,p,0,count),setCategories(draft,replace?cumulativeWeights(
fn2,p):p,0,mode)}else if(replace){let definition=definitionOf(randint),uniform4=describeCall(fn2,definition,key3,
[],{minval:0,maxval:Math.max(length,1),dtype});draft.sampler=uniform4.sampler,draft.parameters=uniform4.parameters,
draft.settings=uniform4.settings}else draft.sampler=TR_SAMPLER_PERMUTATION,draft.settings=[length,1],draft.whole=
WITHOUT_REPLACEMENT,draft.workingBytes=length*SORT_BYTES}function takeItems(draft,items){let{fn:fn2,key:key3,shape,
options}=draft,{out,dtype,window}=options;if(dtype!==void 0)throw wrongType(fn2,"dtype","left out unless a is \
a number",dtype);if(shape&&!window){let picks=shape.map(Number);checkTake(fn2,items,pickedShape(items,key3.shape,
picks),sizeOf(key3.shape)*sizeOf(picks),out)}draft.options={window},draft.finish=indices=>{let result=take(fn2,
items,indices,indices.shape.length-(shape?.length??0),out);return items.array&&!shape&&!out&&result.shape.length===
0&&result.data.length===1?result.data[0]:result}}var choice=defineSampler({name:"choice",dtypes:["int32","int6\
4"],options:["a","replace","p","axis","mode"],refine(draft){let{fn:fn2,dtype,shape=[],options}=draft;if(options.
a===void 0)throw wrongType(fn2,"a","given as an option",void 0);let items=readItems(fn2,"a",options.a,options.
axis),isRange=!items.array&&!items.list,most=isRange&&dtype==="int64"?Number.MAX_SAFE_INTEGER:2**31-1,length=checkInteger(
fn2,isRange?"a":"a's length",items.shape[items.axis],0,most);drawIndices(draft,length,sizeOf(shape.map(Number))),
isRange||takeItems(draft,items)}}),categorical=defineSampler({name:"categorical",dtypes:["int32","int64"],options:[
"logits","axis","replace","mode"],refine(draft){let{fn:fn2,options}=draft,given=readOption(draft,"logits"),logits=readFloats(
fn2,"logits",given,precisionOf(draft,{logits:given}),LOGIT),axis=checkAxis(fn2,"axis",options.axis===void 0?-1:
options.axis,logits.shape.length);if(setCategories(draft,logits,axis,readGumbelMode(draft)),readReplace(draft)){
checkSupport(fn2,logits,1,axis),spendOnEachDraw(draft,logits.shape[axis]*(draft.settings[3]?2:1));return}options.
dtype===void 0&&(draft.dtype="int32");let batch=withoutAxes(logits,axis).shape,shape=draft.shape?.map(Number)??
batch,prefix=Math.max(shape.length-batch.length,0);if(!sameShape(shape.slice(prefix),batch))throw wrongValue(fn2,
"shape",`one that ends with the logits' other axes, ${showShape(batch)}`,shape);setTopCategories(draft,TR_SAMPLER_DISTINCT_CATEGORICAL,
logits,axis,sizeOf(shape.slice(0,prefix)))}});var signal_exports={};__export(signal_exports,{convolve:()=>convolve,istft:()=>istft,stft:()=>stft,stftStream:()=>stftStream});var FN4="signal.convolve";function commonDtype(arrays){let typed=arrays.filter(({dtypeFrom})=>dtypeFrom!=="val\
ues"),isSingle=typed.length>0&&typed.every(({dtype})=>DTYPES[dtype].Storage===Float32Array);return arrays.some(
({dtype})=>DTYPES[dtype].kind==="complex")?isSingle?"complex64":"complex128":isSingle?"float32":"float64"}function checkAxes(axes,rank){
let counted=checkShape(FN4,"axes",typeof axes=="number"?[axes]:axes,-Number.MAX_SAFE_INTEGER).map(axis=>checkAxis(
FN4,"axes",axis,rank));if(counted.length===0||new Set(counted).size<counted.length)throw wrongValue(FN4,"axes",
"one or more axes, none repeated",axes);return counted}function describeBox(a,b,mode,listed){let refuse=rule=>new RangeError(
`${FN4}: ${rule}, but a and b have shapes ${showShape(a)} and ${showShape(b)}`),spread=[...a.keys()].filter(axis=>a[axis]!==
1&&b[axis]!==1),axes=spread.filter(axis=>listed?.includes(axis)??!0);if(spread.some(axis=>!axes.includes(axis)&&
a[axis]!==b[axis]))throw refuse("lengths must match, or be 1, outside axes");if(mode==="valid"&&axes.some(axis=>a[axis]<
b[axis])&&axes.some(axis=>a[axis]>b[axis]))throw refuse("for mode 'valid' one array must be at least as long a\
s the other on every axis");let full=a.map((length,axis)=>axes.includes(axis)?length+b[axis]-1:Math.max(length,
b[axis])),size=full.map((length,axis)=>mode==="same"?a[axis]:mode==="valid"&&axes.includes(axis)?Math.abs(a[axis]-
b[axis])+1:length);return{axes,size,start:full.map((length,axis)=>Math.floor((length-size[axis])/2))}}function convolve(a,b,options){
let{mode="full",axes:givenAxes,out}=checkOptions(FN4,options,["mode","axes","out"]);checkChoice(FN4,"mode",mode,
["full","same","valid"]);let first=readArray(FN4,"a",a),second=readArray(FN4,"b",b),rank=first.shape.length;if(second.
shape.length!==rank)throw wrongValue(FN4,"b's shape",`of rank ${rank}, as a's is`,second.shape);let listed=givenAxes===
void 0?void 0:checkAxes(givenAxes,rank),dtype=commonDtype([first,second]);if(first.data.length===0||second.data.
length===0)return{data:resultData(FN4,dtype,[0],out),shape:[0],dtype};let{axes,start,size}=describeBox(first.shape,
second.shape,mode,listed);checkedLength(FN4,"the result",dtype,size);let itemBytes=DTYPES[dtype].bytes,arrayBytes=(sizeOf(
first.shape)+sizeOf(second.shape)+sizeOf(size))*itemBytes;checkWorkingSet(FN4,"convolving a and b",arrayBytes);
let putJob=core=>{let job=core.reserve(TR_CONVOLUTION_BYTES);return core.setU32(job+TR_CONVOLUTION_AT_DTYPE,DTYPES[dtype].
code),core.setU32(job+TR_CONVOLUTION_AT_AXES,axes.reduce((bits3,axis)=>bits3|1<<axis,0)),core.setShape(job+TR_CONVOLUTION_AT_A,
first.shape),core.setShape(job+TR_CONVOLUTION_AT_B,second.shape),core.setShape(job+TR_CONVOLUTION_AT_START,start),
core.setShape(job+TR_CONVOLUTION_AT_SIZE,size),job},bytes=arrayBytes+sharedCore().scope(FN4,core=>core.c.tr_convolve_bytes(
putJob(core)));checkWorkingSet(FN4,"convolving a and b",bytes);let data=resultData(FN4,dtype,size,out);return coreFor(
bytes).scope(FN4,core=>{let result=core.reserve(data.byteLength),[left,right]=[first,second].map(operand=>core.
put(inputData(FN4,operand,dtype)));checkStatus(FN4,core.c.tr_convolve(putJob(core),left,right,result)),core.read(
result,data)}),{data,shape:size,dtype}}var FRAME_OPTIONS=["frameLength","hop","fftLength","window","center"],WINDOW_NAMES=Object.keys(tr_signal_window),
MAX_FRAME_LENGTH=2**24,MAX_HOP=2**31-1;function checkFrameLength(fn2,name,value2,least){let length=checkInteger(
fn2,name,value2,least);if(length>MAX_FRAME_LENGTH)throw wrongValue(fn2,name,`at most ${MAX_FRAME_LENGTH}`,value2);
return length}function checkWindow(fn2,window,frameLength){if(typeof window=="string")return checkChoice(fn2,"\
window",window,WINDOW_NAMES);let array=readArray(fn2,"window",window);if(!sameShape(array.shape,[frameLength]))
throw wrongValue(fn2,"window's shape",`[${frameLength}], the frameLength`,array.shape);let weights=dataAs(fn2,
"window",array,"float64");for(let i=0;i<frameLength;i++)if(!Number.isFinite(weights[i]))throw wrongValue(fn2,`\
window[${i}]`,"finite",weights[i]);return weights}function checkFraming(fn2,options){let frameLength=checkFrameLength(
fn2,"frameLength",options.frameLength,1),{hop,fftLength:givenLength=frameLength,window="hann",center=!1}=options,
fftLength=checkFrameLength(fn2,"fftLength",givenLength,frameLength);return{frameLength,fftLength,hop:checkInteger(
fn2,"hop",hop,1,MAX_HOP),bins:Math.floor(fftLength/2)+1,padding:checkBoolean(fn2,"center",center)?Math.floor(frameLength/
2):0,window:checkWindow(fn2,window,frameLength)}}var framingBytes=({fftLength})=>64*fftLength;function createStft(fn2,core,type,dtype,{
window,frameLength,fftLength},group=1){let weights=core.reserve(Float64Array.BYTES_PER_ELEMENT*frameLength);typeof window==
"string"?core.c.tr_signal_window_fill(tr_signal_window[window],frameLength,weights):core.write(weights,window);
let handle=core.reserve(Uint32Array.BYTES_PER_ELEMENT);return checkStatus(fn2,core.c.tr_stft_create(type,DTYPES[dtype].
code,weights,frameLength,fftLength,group,handle)),core.getU32(handle)}function setFrames(core,address,rowLength,perRow,start,hop){
core.setU32(address+TR_STFT_FRAMES_AT_ROW_LENGTH,rowLength),core.setU32(address+TR_STFT_FRAMES_AT_PER_ROW,perRow),
core.setU32(address+TR_STFT_FRAMES_AT_START,start),core.setU32(address+TR_STFT_FRAMES_AT_HOP,hop)}function putFrames(core,{
padding,hop},rowLength,perRow){let address=core.reserve(TR_STFT_FRAMES_BYTES);return setFrames(core,address,rowLength,
perRow,-padding,hop),address}var STFT_OPTIONS=[...FRAME_OPTIONS,"out"],ISTFT_OPTIONS=[...STFT_OPTIONS,"length"],BATCH_BYTES=65536,MOST_IN_GROUP=16;
function batchSizes(total,frameBytes){let fitting=Math.ceil(BATCH_BYTES/frameBytes),group=MOST_IN_GROUP;for(;group>
1&&group>Math.min(fitting,total);)group/=2;return{group,batch:fitting-fitting%group}}function stft(x,options){
let fn2="signal.stft",given=checkOptions(fn2,options,STFT_OPTIONS),framing=checkFraming(fn2,given),{out}=given,
signal=readArray(fn2,"x",x);if(signal.shape.length===0)throw wrongValue(fn2,"x","an array of samples",x);let real2=workingDtype(
fn2,"x",signal.dtype,"real"),dtype=real2==="float32"?"complex64":"complex128",{frameLength,hop,bins,padding}=framing,
rowLength=signal.shape[signal.shape.length-1],perRow=rowLength&&Math.max(Math.floor((rowLength+2*padding-frameLength)/
hop)+1,0),shape=[...signal.shape.slice(0,-1),perRow,bins],total=checkedLength(fn2,"the result",dtype,shape)/(2*
bins),bytes=signal.data.length*DTYPES[real2].bytes+framingBytes(framing);checkWorkingSet(fn2,"x",bytes);let samples=dataAs(
fn2,"x",signal,real2),data=resultData(fn2,dtype,shape,out);return total>0&&coreFor(bytes).scope(fn2,core=>{let frameBytes=bins*
DTYPES[dtype].bytes,{group,batch}=batchSizes(total,frameBytes),spectra=core.reserve(batch*frameBytes),frames=putFrames(
core,framing,rowLength,perRow),input=core.put(samples),transform2=createStft(fn2,core,TR_FFT_TYPE_RFFT,real2,framing,
group);for(let first=0;first<total;first+=batch){let count=Math.min(batch,total-first);core.c.tr_stft_analyse(
transform2,frames,input,first,count,spectra),core.read(spectra,data,2*bins*first,2*bins*count)}core.c.tr_stft_release(
transform2)}),{data,shape,dtype}}function istft(spectrum,options){let fn2="signal.istft",given=checkOptions(fn2,
options,ISTFT_OPTIONS),framing=checkFraming(fn2,given),{length,out}=given,{frameLength,fftLength,hop,bins,padding}=framing,
input=readInput(fn2,"spectrum",spectrum,"half");if(input.shape.length<2||input.shape.at(-1)!==bins)throw wrongValue(
fn2,"spectrum's shape",`[..., frames, ${bins}] for an fftLength of ${fftLength}`,input.shape);let complex2=workingDtype(
fn2,"spectrum",input.dtype,"half"),dtype=complex2==="complex64"?"float32":"float64",leading=input.shape.slice(
0,-2),perRow=input.shape[leading.length],covered=perRow&&(perRow-1)*hop+frameLength-2*padding,rowLength=length===
void 0?covered:checkInteger(fn2,"length",length),shape=[...leading,rowLength],rows=sizeOf(leading),total=rows*
perRow,signalBytes=checkedLength(fn2,"the result",dtype,shape)*DTYPES[dtype].bytes,rowBytes=signalBytes&&signalBytes/
rows,bytes=signalBytes+rowBytes+framingBytes(framing);checkWorkingSet(fn2,"the result",bytes);let spectra=inputData(
fn2,input,complex2),data=resultData(fn2,dtype,shape,out);return data.length>0&&coreFor(bytes).scope(fn2,core=>{
let frameBytes=bins*DTYPES[complex2].bytes,{group,batch}=batchSizes(total,frameBytes),staged=core.reserve(batch*
frameBytes),frames=putFrames(core,framing,rowLength,perRow),samples=core.reserve(signalBytes+rowBytes);core.zero(
samples,signalBytes+rowBytes);let transform2=createStft(fn2,core,TR_FFT_TYPE_IRFFT,dtype,framing,group);for(let first=0;first<
total;first+=batch){let count=Math.min(batch,total-first);core.write(staged,spectra.subarray(2*bins*first,2*bins*
(first+count))),core.c.tr_stft_overlap_add(transform2,frames,staged,first,count,samples)}core.c.tr_stft_normalise(
transform2,frames,rows,samples+signalBytes,samples),core.c.tr_stft_release(transform2),core.read(samples,data)}),
{data,shape,dtype}}var FN5="signal.stftStream",OPTIONS=[...FRAME_OPTIONS,"dtype"],SPARE_SAMPLES=1024,Stream=class{#filled=0;#start;#frameCount=0;#isRunning=!1;#failure;#framing;#dtype;#onFrame;#pending;#frame;#core;#transform;#addresses;#readSpectrum;constructor(framing,dtype,onFrame){
let{Storage,bytes}=DTYPES[dtype];this.#framing=framing,this.#dtype=dtype,this.#onFrame=onFrame,this.#start=-framing.
padding,this.#pending=new Storage(framing.frameLength+SPARE_SAMPLES),this.#frame=this.#newFrame();let spectrumBytes=2*
framing.bins*bytes,blockBytes=spectrumBytes+this.#pending.byteLength+TR_STFT_FRAMES_BYTES,create=core2=>createStft(
FN5,core2,TR_FFT_TYPE_RFFT,dtype,framing),held=framingBytes(framing)+blockBytes,{core,handle,block}=pin(FN5,this,
held,blockBytes,create,"tr_stft_release");this.#core=core,this.#transform=handle,this.#addresses={spectrum:block,
samples:block+spectrumBytes,frames:block+blockBytes-TR_STFT_FRAMES_BYTES},this.#readSpectrum=this.#core.reader(
block,dtype,2*framing.bins)}push(value2){let samples=this.#readSamples(value2),pending=this.#pending,{length}=samples;
if(this.#enter(),length<=pending.length-this.#filled)pending.set(samples,this.#filled),this.#filled+=length,this.#emit(
0);else for(let taken=0;taken<length&&samples.length>=length;this.#emit(0)){let filled=this.#filled;for(;filled<
pending.length&&taken<length;)pending[filled++]=samples[taken++];this.#filled=filled}if(this.#leave(),samples.
length<length)throw new TypeError(`${FN5}: samples lost its buffer while onFrame ran`)}end(){this.#enter(),this.#filled>
0&&this.#emit(this.#framing.padding),this.#start=-this.#framing.padding,this.#filled=this.#frameCount=0,this.#leave()}#readSamples(value2){
let name=typedArrayName(value2);if(name==="Float32Array"||name==="Float64Array"||name==="Int16Array"){let samples=value2;
return checkAttached(FN5,"samples",samples),samples}let array=readArray(FN5,"samples",value2);if(array.shape.length>
1)throw wrongValue(FN5,"samples' shape","of one axis",array.shape,"make a stream for each channel");return dataAs(
FN5,"samples",array,this.#dtype)}#enter(){if(this.#isRunning)throw new TypeError(`${FN5}: onFrame must not cal\
l push or end on its own stream`);this.#isRunning=!0}#leave(){let failure=this.#failure;if(this.#isRunning=!1,
this.#failure=void 0,failure)throw failure.error}#newFrame(){let{bins}=this.#framing,dtype=this.#dtype==="floa\
t32"?"complex64":"complex128";return{data:new DTYPES[dtype].Storage(2*bins),shape:[bins],dtype}}#emit(overhang){
let{frameLength,hop}=this.#framing,{samples,frames,spectrum}=this.#addresses,core=this.#core,filled=this.#filled,
start=this.#start,isCopied=!1;for(;Math.max(start+frameLength,1-start)<=filled+overhang;start+=hop)isCopied||core.
write(samples,this.#pending),isCopied=!0,setFrames(core,frames,filled,1,start,hop),core.c.tr_stft_analyse(this.#transform,
frames,samples,0,1,spectrum),this.#deliver();let used=Math.min(Math.max(start-1,0),filled);used>0&&this.#pending.
copyWithin(0,used,filled),this.#filled=filled-used,this.#start=start-used}#deliver(){this.#frame.data?.length!==
2*this.#framing.bins&&(this.#frame=this.#newFrame());let onFrame=this.#onFrame;try{this.#readSpectrum(this.#frame.
data),onFrame(this.#frame,this.#frameCount++)}catch(error){this.#failure??={error}}}};function stftStream(options,onFrame){
let given=checkOptions(FN5,options,OPTIONS),framing=checkFraming(FN5,given),{dtype="float32"}=given,checkedDtype=checkChoice(
FN5,"dtype",dtype,["float32","float64"]);if(typeof onFrame!="function")throw wrongType(FN5,"onFrame","a functi\
on",onFrame);let stream=new Stream(framing,checkedDtype,onFrame);return{push:samples=>stream.push(samples),end:()=>stream.
end()}}var state_exports={};__export(state_exports,{discharge:()=>discharge,fori:()=>fori,key:()=>key2,ops:()=>ops_exports,
ref:()=>ref,trace:()=>trace,value:()=>value});var ops_exports={};__export(ops_exports,{abs:()=>abs,add:()=>add,bits:()=>bits2,blockedFoldIn:()=>blockedFoldIn2,
broadcast:()=>broadcast,conj:()=>conj,convert:()=>convert,div:()=>div,dynamicSlice:()=>dynamicSlice,dynamicUpdateSlice:()=>dynamicUpdateSlice,
eq:()=>eq,exp:()=>exp,fft:()=>fft3,foldIn:()=>foldIn2,imag:()=>imag,log:()=>log,lt:()=>lt,max:()=>max,min:()=>min,
mul:()=>mul,neg:()=>neg,normal:()=>normal2,real:()=>real,reshape:()=>reshape,sampleBlock:()=>sampleBlock2,select:()=>select,
split:()=>split2,sqrt:()=>sqrt,sub:()=>sub,sum:()=>sum,uniform:()=>uniform2});var NAMES_BY_CODE=[...Object.keys(tr_dtype),"key"],showType=({dtype,shape,isRef})=>`${isRef?"ref ":""}${dtype}\
[${shape}]`;function writeType(core,address,{dtype="bool",shape=[],isRef,prng=0,x64}){core.setU32(address+TR_TYPE_AT_DTYPE,
NAMES_BY_CODE.indexOf(dtype)),core.setU32(address+TR_TYPE_AT_PRNG,prng),core.setU32(address+TR_TYPE_AT_X64,x64?
1:0),core.setU32(address+TR_TYPE_AT_IS_REF,isRef?1:0),core.setShape(address+TR_TYPE_AT_SHAPE,shape)}var readType=(core,address)=>({
dtype:NAMES_BY_CODE[core.getU32(address+TR_TYPE_AT_DTYPE)],shape:core.getShape(address+TR_TYPE_AT_SHAPE),isRef:core.
getU32(address+TR_TYPE_AT_IS_REF)>0,prng:core.getU32(address+TR_TYPE_AT_PRNG),x64:core.getU32(address+TR_TYPE_AT_X64)>
0}),widened=data=>data.BYTES_PER_ELEMENT<4?new Int32Array(data):data,kindOf2=dtype=>dtype==="key"?dtype:DTYPES[dtype].
kind,partDtype=dtype=>dtype==="complex64"?"float32":dtype==="complex128"?"float64":dtype,keyKinds=[],kindNumber=({
prng,x64})=>2*prng+Number(x64);function keyType(kind,shape){return keyKinds[kindNumber(kind)]=kind,{dtype:"key",
shape,isRef:!1,prng:kind.prng,x64:kind.x64}}var keyKind=type=>keyKinds[kindNumber(type)];var FAULTS={[TR_FAULT_TOO_LONG]:[RangeError,`a program may have ${TR_MAX_EQUATIONS} equations at most; loop wi\
th state.fori`],[TR_FAULT_TOO_DEEP]:[RangeError,`loops may nest ${TR_MAX_LOOP_DEPTH} deep at most`],[TR_FAULT_TOO_LARGE]:[
RangeError,`the program passes the limit of ${TR_MAX_WORKING_MIB} MiB to work in, or of rank ${TR_MAX_RANK}`],
[TR_FAULT_ESCAPED]:[TypeError,"a traced value has escaped the loop that made it; store it in a ref instead"],[TR_FAULT_REF_AS_VALUE]:[
TypeError,"a ref cannot be used or returned as a value; read it with get([])"],[TR_FAULT_DTYPE]:[TypeError,"it\
 does not take that dtype; use ops.convert, or ops.real to leave the complex numbers"],[TR_FAULT_MIXED_DTYPES]:[
TypeError,"the dtypes must be the same; use ops.convert"],[TR_FAULT_SHAPE]:[RangeError,"the shapes do not fit"],
[TR_FAULT_POSITION_TYPE]:[TypeError,"each index or bound must be an integer scalar"],[TR_FAULT_DIVIDE_BY_ZERO]:[
RangeError,"an integer was divided by zero"],[TR_FAULT_BOUNDS]:[RangeError,"maxval - minval must be finite and\
 at least 0"],[TR_FAULT_POSITION_COUNT]:[RangeError,"the index has more positions than the array has axes"]};function checkFault(fn2,fault,got){
if(fault===TR_FAULT_NONE)return;FAULTS[fault]||checkStatus(fn2,fault===TR_FAULT_NO_MEMORY?1:2);let[Kind,cause]=FAULTS[fault];
throw new Kind(`${fn2}: ${got?`got ${got}, but `:""}${cause}`)}var equationOffset=index=>TR_PROGRAM_AT_EQUATIONS+
index*TR_EQUATION_BYTES,Builder=class{#equation;length=0;constructor(core){this.core=core,this.address=core.reserve(
TR_BUILDER_BYTES),this.#equation=core.reserve(TR_EQUATION_BYTES)}append(op,operands,details){let{core}=this,at=this.#equation;
core.zero(at,TR_EQUATION_BYTES),core.setU32(at+TR_EQUATION_AT_OP,op),core.setU32(at+TR_EQUATION_AT_OPERAND_COUNT,
operands.length),core.setWords(at+TR_EQUATION_AT_OPERANDS,operands),writeType(core,at+TR_EQUATION_AT_TYPE,details);
let{parameter:parameter2=0,sizes=[],literal,label}=details;core.setU32(at+TR_EQUATION_AT_PARAMETER,parameter2);
let extra=at+TR_EQUATION_AT_EXTRA;if(core.setShape(extra,sizes),literal&&core.write(extra+TR_LITERAL_AT_BITS,literal),
label){let text2=Uint8Array.from(label.slice(0,TR_MAX_LABEL),character=>character.charCodeAt(0));core.write(extra+
TR_LITERAL_AT_LABEL,text2)}let fault=core.c.tr_builder_append(this.address,at);return fault===TR_FAULT_NONE&&this.
length++,fault}lastType(){return readType(this.core,this.#equation+TR_EQUATION_AT_TYPE)}};function readImage(core,program,clamps){
let length=core.getU32(program+TR_PROGRAM_AT_LENGTH),bytes=new Uint8Array(equationOffset(length));core.read(program,
bytes);let slots={[TR_OP_INPUT]:[],[TR_OP_CONSTANT]:[],[TR_OP_OUTPUT]:[]};for(let index=0;index<length;index++){
let at=program+equationOffset(index),op=core.getU32(at+TR_EQUATION_AT_OP);if(!slots[op])continue;let type=readType(
core,at+TR_EQUATION_AT_TYPE),{dtype,shape,isRef,prng,x64}=type,name=op===TR_OP_INPUT?`argument ${slots[op].length}`:
`out[${slots[op].length}]`,address=core.getU32(at+TR_EQUATION_AT_ADDRESS),parts=dtype==="key"?keyKind(type).width:
DTYPES[dtype].parts;slots[op].push({dtype,shape,isRef,prng,x64,name,address,length:sizeOf(shape)*parts})}return{
bytes,clamps,runBytes:core.getU32(program+TR_PROGRAM_AT_RUN_BYTES),workingBytes:core.getU32(program+TR_PROGRAM_AT_WORKING_BYTES),
inputs:slots[TR_OP_INPUT],constants:slots[TR_OP_CONSTANT],outputs:slots[TR_OP_OUTPUT]}}function build(fn2,clamps,fill,expectedBytes=0){
return coreFor(expectedBytes).scope(fn2,core=>{let builder=new Builder(core),program=()=>core.getU32(builder.address+
TR_BUILDER_AT_PROGRAM);try{return checkFault(fn2,core.c.tr_builder_start(builder.address,clamps?1:0)),fill(builder),
checkFault(fn2,core.c.tr_builder_finish(builder.address)),readImage(core,program(),clamps)}finally{core.c.tr_free(
program())}})}var MOST_UNTYPED_SOURCES=64,current,ownVariable,variableOf=value2=>typeof value2=="object"&&value2!==null?ownVariable(
value2):void 0,Traced=class{#variable;static{ownVariable=value2=>#variable in value2?value2.#variable:void 0}constructor(variable){
this.#variable=variable,this.shape=Object.freeze(variable.type.shape),this.dtype=variable.type.dtype}get[Symbol.
toStringTag](){return`traced ${showType(this.#variable.type)}`}[Symbol.toPrimitive](hint){if(hint==="string")return show(
this);throw new TypeError(`state: a ${show(this)} has no number until the program runs; use state.ops, not ope\
rators`)}},Value=class extends Traced{get x64(){return variableOf(this)?.type.x64}at(index){let fn2="value.at",
positions=liftPositions(fn2,"index",[index]);return emit(fn2,tr_op.dynamicSlice,[lift(fn2,"this",this),...positions],
{shape:this.shape.slice(1)})}get length(){return this.shape[0]}*[Symbol.iterator](){if(this.shape.length===0)throw wrongType(
"state","what is iterated","an array",this);for(let i=0;i<this.length;i++)yield this.at(i)}};function currentTrace(fn2){
if(current)return current;throw new TypeError(`${fn2}: no trace is in progress; traced values and ops must not\
 escape their state.trace`)}function recording(trace2,record){let outer=current;current=trace2;try{return record()}finally{
current=outer}}function append(fn2,op,operands,details){let trace2=currentTrace(fn2),read=operands.map(operand=>variableOf(
operand));if(read.some(variable=>variable.trace!==trace2))throw new TypeError(`${fn2}: a traced value has esca\
ped the state.trace that made it`);let{shape,sizes,dtype}=details,indices=read.map(({index})=>index),fault=shape?.
some(length=>length>=2**32)?TR_FAULT_TOO_LARGE:trace2.builder.append(op,indices,details);if(fault){let asked=dtype||
shape||sizes?`${dtype??""}${shape||sizes?`[${shape??sizes}]`:""}`:"",given=read.map(({type})=>showType(type)).
join(", ");checkFault(fn2,fault,given&&asked?`${given} for ${asked}`:given||asked)}return{trace:trace2,index:trace2.
builder.length-1,type:trace2.builder.lastType()}}var emit=(fn2,op,operands,details={})=>new Value(append(fn2,op,
operands,details));function inheritUntyped(result,sources,onlyMoves){let marks=sources.map(source=>variableOf(
source)?.untyped);if(result.dtype==="float64"&&marks.every(Boolean)){let numbers=[...new Set(marks.flat())],isKnown=onlyMoves&&
!numbers.includes(!0)&&numbers.length<=MOST_UNTYPED_SOURCES;variableOf(result).untyped=isKnown?numbers:!0}return result}
var converted=(fn2,value2,dtype)=>value2.dtype===dtype?value2:emit(fn2,tr_op.convert,[value2],{dtype});function constant(fn2,type,data,label){
let{constants,literals}=currentTrace(fn2);if(label===void 0){let copy=data.BYTES_PER_ELEMENT<4?widened(data):data.
slice(),value3=emit(fn2,tr_op.constant,[],type);return constants.push(copy),value3}let identity=`${type.dtype}\
 ${label}`,value2=literals.get(identity)??emit(fn2,tr_op.literal,[],{...type,literal:widened(data),label});return literals.
set(identity,value2),value2}function readOperand(fn2,name,value2){if(currentTrace(fn2),variableOf(value2))return value2;
if(!isRecord(value2)||!("tilerandKey"in value2))return readArray(fn2,name,value2);let key3=readKey(fn2,value2,
name);return constant(fn2,keyType(kindOf(key3),key3.shape),Uint32Array.from(key3.words))}function ownDtype(operand){
return("data"in operand?operand.dtypeFrom==="values":variableOf(operand)?.untyped)?void 0:operand.dtype}function settle(fn2,name,operand,dtype){
let wanted=ownDtype(operand)||dtype==="key"?void 0:dtype;if(!("data"in operand)){let untyped=variableOf(operand)?.
untyped;if(!wanted||!untyped)return operand;if(untyped!==!0)untyped.forEach(numbers=>dataAs(fn2,name,numbers,partDtype(
wanted)));else if(/int|bool/.test(wanted))return operand;return wanted==="float64"?operand:converted(fn2,operand,
wanted)}let stored=wanted?partDtype(wanted):operand.dtype,data=dataAs(fn2,name,operand,stored),label=operand.shape.
length===0&&kindOf2(stored)!=="complex"?show(operand.data[0]):void 0,value2=constant(fn2,{dtype:stored,shape:operand.
shape},data,label);return wanted||ownDtype(operand)||stored!=="float64"?converted(fn2,value2,wanted??stored):new Value(
{...variableOf(value2),untyped:[operand]})}var lift=(fn2,name,value2,dtype)=>settle(fn2,name,readOperand(fn2,name,
value2),dtype);function liftTogether(fn2,names,values,fallback){let operands=names.map((name,i)=>readOperand(fn2,
name,values[i])),dtype=operands.map(ownDtype).find(Boolean)??fallback;return operands.map((operand,i)=>settle(
fn2,names[i],operand,dtype))}function liftPositions(fn2,name,list){if(!Array.isArray(list)&&!isTypedArray(list))
throw wrongType(fn2,name,"an array of positions, such as [i] or []",list);if(isTypedArray(list)&&checkAttached(
fn2,name,list),list.length>TR_MAX_RANK)throw wrongValue(fn2,name,`of ${TR_MAX_RANK} positions at most`,list);return Array.
from(list,(position,axis)=>{if(typeof position=="boolean")throw wrongType(fn2,`${name}[${axis}]`,"an integer",
position);return lift(fn2,`${name}[${axis}]`,position,"int64")})}function broadcastTogether(fn2,values,keepsScalars){let common=[];for(let{shape:shape2}of values)common&&=broadcastShapes(
common,shape2);let shape=common;return values.map(value2=>!shape||sameShape(value2.shape,shape)||keepsScalars&&
value2.shape.length===0?value2:emit(fn2,tr_op.broadcast,[value2],{shape}))}function elementwise(name,...names){
let fn2=`state.ops.${name}`;return(...values)=>{if(values.length>names.length)throw new TypeError(`${fn2}: it \
takes only (${names.join(", ")})`);let operands=liftTogether(fn2,names,values);return inheritUntyped(emit(fn2,
tr_op[name],broadcastTogether(fn2,operands,!0)),operands,!1)}}var add=elementwise("add","x","y"),sub=elementwise(
"sub","x","y"),mul=elementwise("mul","x","y"),div=elementwise("div","x","y"),min=elementwise("min","x","y"),max=elementwise(
"max","x","y"),lt=elementwise("lt","x","y"),eq=elementwise("eq","x","y"),neg=elementwise("neg","x"),abs=elementwise(
"abs","x"),sqrt=elementwise("sqrt","x"),exp=elementwise("exp","x"),log=elementwise("log","x"),complexOp=name=>x=>{
let fn2=`state.ops.${name}`,value2=lift(fn2,"x",x);return/complex|key/.test(value2.dtype)?emit(fn2,tr_op[name],
[value2]):name==="imag"?emit(fn2,tr_op.broadcast,[lift(fn2,"x",0,value2.dtype)],{shape:value2.shape}):value2},
real=complexOp("real"),imag=complexOp("imag"),conj=complexOp("conj");function select(condition,x,y){let fn2="s\
tate.ops.select",choices=liftTogether(fn2,["x","y"],[x,y]),operands=broadcastTogether(fn2,[lift(fn2,"condition",
condition,"bool"),...choices],!0);return inheritUntyped(emit(fn2,tr_op.select,operands),choices,!0)}function convert(x,dtype){
let fn2="state.ops.convert";return emit(fn2,tr_op.convert,[lift(fn2,"x",x)],{dtype:checkChoice(fn2,"dtype",dtype,
DTYPE_NAMES)})}var rearranged=(fn2,op,value2,shape,positions=[])=>inheritUntyped(emit(fn2,op,[value2,...positions],
{shape}),[value2],!0);function reshape(x,shape){let fn2="state.ops.reshape",value2=lift(fn2,"x",x),lengths=checkShape(
fn2,"shape",shape,-1),free=lengths.indexOf(-1);if(free>=0&&(lengths[free]=sizeOf(value2.shape)/-sizeOf(lengths)),
lengths.every(length=>Number.isInteger(length)&&length>=0))return rearranged(fn2,tr_op.reshape,value2,lengths);
throw wrongValue(fn2,"shape",`one of ${sizeOf(value2.shape)} elements, with one -1 at most`,shape)}function broadcast(x,shape){
let fn2="state.ops.broadcast";return rearranged(fn2,tr_op.broadcast,lift(fn2,"x",x),checkShape(fn2,"shape",shape))}
function sum(x,axes){let fn2="state.ops.sum",value2=lift(fn2,"x",x),{dtype,shape}=value2,listed=axes===void 0?
[...shape.keys()]:checkShape(fn2,"axes",typeof axes=="object"?axes:[axes],-shape.length),parameter2=0;for(let axis of listed){
let bit=1<<checkAxis(fn2,"axes",axis,shape.length);if(parameter2&bit)throw wrongValue(fn2,"axes","distinct",axes);
parameter2|=bit}let terms=dtype!=="key"&&DTYPES[dtype].bytes<4?converted(fn2,value2,kindOf2(dtype)==="uint"?"u\
int32":"int32"):value2;return inheritUntyped(emit(fn2,tr_op.sum,[terms],{parameter:parameter2}),[value2],!1)}function windowStart(fn2,whole,start,name,size){
let positions=liftPositions(fn2,"start",start),expected=`of x's rank, ${whole.shape.length}`;if(positions.length!==
whole.shape.length)throw wrongValue(fn2,"start",expected,start);if(size.length!==whole.shape.length)throw wrongValue(
fn2,name,expected,size);return positions}function dynamicSlice(x,start,size){let fn2="state.ops.dynamicSlice",
whole=lift(fn2,"x",x),shape=checkShape(fn2,"size",size);return rearranged(fn2,tr_op.dynamicSlice,whole,shape,windowStart(
fn2,whole,start,"size",shape))}function dynamicUpdateSlice(x,update,start){let fn2="state.ops.dynamicUpdateSli\
ce",arrays=liftTogether(fn2,["x","update"],[x,update]),positions=windowStart(fn2,arrays[0],start,"update's sha\
pe",arrays[1].shape);return inheritUntyped(emit(fn2,tr_op.dynamicUpdateSlice,[...arrays,...positions]),arrays,
!0)}function fft3(x,fftType,fftLengths){let fn2="state.ops.fft",parameter2=checkFftType(fn2,fftType),sizes=checkShape(
fn2,"fftLengths",fftLengths,1,2**32-1),input=variableOf(x)?lift(fn2,"x",x):settle(fn2,"x",readInput(fn2,"x",x,
TAKES[parameter2])),given=checkChoice(fn2,"x's dtype",input.dtype,DTYPE_NAMES),dtype=workingDtype(fn2,"x",given,
TAKES[parameter2]);if(sizes.length>0)return emit(fn2,tr_op.fft,[converted(fn2,input,dtype)],{parameter:parameter2,
sizes});let complex2=partDtype(dtype)==="float32"?"complex64":"complex128";return emit(fn2,tr_op.convert,[input],
{dtype:parameter2===FftType.RFFT?dtype:complex2})}var MAX_LENGTH2=2**32-1;function liftKey(fn2,key3,name="key"){let value2=lift(fn2,name,variableOf(key3)?key3:readKey(
fn2,key3,name));if(value2.dtype!=="key")throw wrongType(fn2,name,"a key",key3);return value2}function foldIn2(key3,data){
let fn2="state.ops.foldIn",parent=liftKey(fn2,key3),checked=typeof data=="number"?checkInteger(fn2,"data",data,
-(2**31),MAX_LENGTH2)>>>0:data,words=lift(fn2,"data",checked,typeof data=="number"?"uint32":"int64");return emit(
fn2,tr_op.foldIn,[parent,words.dtype.endsWith("int32")?words:emit(fn2,tr_op.word,[words])])}function split2(key3,numOrShape=2){
let fn2="state.ops.split",shape=typeof numOrShape=="object"?numOrShape:[numOrShape];return emit(fn2,tr_op.split,
[liftKey(fn2,key3)],{sizes:checkShape(fn2,"numOrShape",shape,0,MAX_LENGTH2)})}function draw2(fn2,definition,keys,shape,options,isTiled){
let{name,dtypes:dtypes2}=definition,{type}=variableOf(keys),given=checkOptions(fn2,options,name==="uniform"?["\
minval","maxval","dtype"]:["dtype"]),{minval,maxval,dtype:named=dtypes2[Number(type.x64)]}=given,dtype=checkChoice(
fn2,"dtype",named,dtypes2),bounds2=[];if(minval!==void 0||maxval!==void 0){!variableOf(minval)&&!variableOf(maxval)&&
describeCall(fn2,definition,keyKind(type),shape,{dtype,minval,maxval});let low=lift(fn2,"minval",minval===void 0?
0:minval,dtype);bounds2=broadcastTogether(fn2,[low,lift(fn2,"maxval",maxval===void 0?1:maxval,dtype)],!1)}let sizes=shape??
bounds2[0]?.shape??[];return emit(fn2,tr_op[name],[keys,...bounds2],{dtype,sizes,parameter:Number(isTiled)})}var samplers=new Map;
function sampler(namesake){let definition=definitionOf(namesake),fn2=`state.ops.${definition.name}`,op=(key3,shape,options)=>{
let isShapeless=shape===void 0||options===void 0&&isRecord(shape),lengths=isShapeless?void 0:checkShape(fn2,"s\
hape",shape,0,MAX_LENGTH2);return draw2(fn2,definition,liftKey(fn2,key3),lengths,isShapeless?shape??options:options,
!1)};return samplers.set(namesake,definition).set(op,definition),op}var bits2=sampler(bits),uniform2=sampler(uniform),
normal2=sampler(normal);function blockedFoldIn2(key3,totalSize,blockSize,tileSize,blockIndex){let fn2="state.o\
ps.blockedFoldIn",parent=liftKey(fn2,key3),positions=liftPositions(fn2,"blockIndex",blockIndex),known=Array.from(
blockIndex,position=>typeof position=="object"?0:position),{size,tiles}=blockTiles(fn2,totalSize,blockSize,tileSize,
known);return emit(fn2,tr_op.blockedFoldIn,[parent,...positions],{shape:size,sizes:tiles})}function traceEachTile(fn2,sample,keys,size,tileSize,options){
let block;for(let nth=0;nth<sizeOf(keys.shape);nth++){let index=keys.shape.map((length,axis)=>Math.floor(nth/sizeOf(
keys.shape.slice(axis+1)))%length),key3=emit(fn2,tr_op.dynamicSlice,[keys,...liftPositions(fn2,"tile",index)]),
tile=lift(fn2,"the sampler's result",sample(key3,[...tileSize],options??{}));if(!sameShape(tile.shape,tileSize))
throw wrongValue(fn2,"the sampler's result",`of shape ${showShape(tileSize)}`,tile);block??=emit(fn2,tr_op.broadcast,
[lift(fn2,"zero",0,tile.dtype)],{shape:size});let start=index.map((position,axis)=>position*tileSize[axis]);block=
emit(fn2,tr_op.dynamicUpdateSlice,[block,tile,...liftPositions(fn2,"tile",start)])}return block}function sampleBlock2(sample,keys,blockSize,tileSize,options){
let fn2="state.ops.sampleBlock",definition=samplers.get(sample);if(typeof sample!="function"||!definition&&definitionOf(
sample))throw wrongType(fn2,"sampler","bits, uniform, normal or a function made of ops",sample);let tileKeys=liftKey(
fn2,keys,"keys"),box=blockBox(fn2,tileKeys,blockSize,tileSize),tile=checkShape(fn2,"tileSize",box.tileSize,1,MAX_LENGTH2);
return definition?draw2(fn2,definition,tileKeys,tile,options,!0):traceEachTile(fn2,sample,tileKeys,box.size,tile,
options)}var showKeys=({impl,partitionable,x64},shape)=>`key[${shape}] with { impl: '${impl}', partitionable: ${partitionable}\
, x64: ${x64} }`;function readKeyWords(fn2,slot,value2){let key3=readKey(fn2,value2,slot.name);if(kindOf(key3)===
keyKind(slot)&&sameShape(key3.shape,slot.shape))return new Uint32Array(key3.words);let[expected,got]=[showKeys(
keyKind(slot),slot.shape),showKeys(kindOf(key3),key3.shape)];throw new TypeError(`${fn2}: ${slot.name} must be\
 ${expected}, but got ${got}`)}function readArgument(fn2,slot,value2){let{name,dtype,shape,isRef}=slot;if(dtype===
"key")return readKeyWords(fn2,slot,value2);let{kind,storageName}=DTYPES[dtype];if(typedArrayName(value2)===storageName&&
value2.length===slot.length&&kind!=="complex")return value2;let array=readArray(fn2,name,value2);if(isRef&&array.
data.buffer!==(isTypedArray(value2)?value2:value2.data)?.buffer)throw wrongType(fn2,name,`a ${storageName} for\
 the program to change`,value2);let isUnmarked=array.dtypeFrom!=="name",isStored=typedArrayName(array.data)===
storageName,takesNumbers=isUnmarked&&(isStored||array.dtypeFrom==="values")&&kind!=="complex",shapeFits=isTypedArray(
value2)?array.data.length===slot.length:sameShape(array.shape,shape),dtypeFits=array.dtype===dtype||takesNumbers;
if(shapeFits&&dtypeFits)return isStored?array.data:dataAs(fn2,name,array,dtype);let advice=kind==="complex"&&isUnmarked?
"; mark it with complex()":"";throw new(dtypeFits?RangeError:TypeError)(`${fn2}: ${name} must be ${showType(slot)}\
, but got ${showType(array)}${advice}`)}function readOut(fn2,{inputs,outputs},args){let options=args[inputs.length];
if(args.length!==inputs.length+1||!isRecord(options)||"shape"in options)throw new TypeError(`${fn2}: the argum\
ents must be (${inputs.map(showType).join(", ")}), but got ${show(args)}`);let{out=[]}=checkOptions(fn2,options,
["out"]);if(Array.isArray(out)&&out.length<=outputs.length)return[...out];throw wrongType(fn2,"out",`an array \
of up to ${outputs.length} typed arrays`,out)}function outputData(fn2,{name,dtype,length},out){if(dtype!=="key")
return out===void 0?new DTYPES[dtype].Storage(length):checkTypedArray(fn2,name,out,dtype,length);if(out===void 0)
return new Uint32Array(length);throw wrongType(fn2,name,"undefined, since that output is a key",out)}function checkApart(fn2,slots,arrays){
let byBuffer=new Map;arrays.forEach((data,i)=>{if(!data)return;let memory=isShared(data)?"shared":data.buffer,
earlier=byBuffer.get(memory)??[],clash=earlier.find(other=>overlaps(arrays[other],data));if(clash!==void 0)throw new TypeError(
`${fn2}: ${slots[clash].name} and ${slots[i].name} share memory, but each ref and out must have its own`);earlier.
push(i),byBuffer.set(memory,earlier)})}function readCall2(fn2,image,args){let{inputs,outputs}=image,out=args.length===
inputs.length?[]:readOut(fn2,image,args),given=inputs.map((slot,i)=>readArgument(fn2,slot,args[i])),refCount=0;
for(let i=0;i<inputs.length;i++){let{name,dtype,length,isRef}=inputs[i];dtype!=="key"&&checkTypedArray(fn2,name,
given[i],dtype,length),isRef&&refCount++}let targets=outputs.map((slot,i)=>outputData(fn2,slot,out[i]));return refCount+
out.length>1&&checkApart(fn2,[...inputs,...outputs],[...given.map((data,i)=>inputs[i].isRef?data:void 0),...out]),
{given,targets}}var RUN2="program.run",DISCHARGE_GROWTH=10,TEXT_CHUNK=4096;function readValue(core,address,target){if(target.BYTES_PER_ELEMENT>=
4)return core.read(address,target);let wide=new Int32Array(target.length);core.read(address,wide),target.set(wide)}
function refuseRun(core,program,fault){let failure=program+TR_PROGRAM_AT_FAILURE,equation=program+core.getU32(
failure+TR_FAILURE_AT_EQUATION),op=core.getU32(equation+TR_EQUATION_AT_OP),name=Object.keys(tr_op)[op];if(fault!==
TR_FAULT_OUT_OF_RANGE)return checkFault(`${RUN2}: ${name}`,fault);let position=new BigInt64Array(1);core.read(
failure+TR_FAILURE_AT_POSITION,position);let axis=core.getU32(failure+TR_FAILURE_AT_AXIS),whole=program+equationOffset(
core.getU32(equation+TR_EQUATION_AT_OPERANDS)),cause=`${name}: index ${position} is out of range on axis ${axis}\
 of `;throw op===TR_OP_WORD?cause=`foldIn: data must be from -2^31 to 2^32 - 1, but got ${position}`:op===TR_OP_BLOCKED_FOLD_IN?
cause+="the blocks in totalSize":cause+=`${showType(readType(core,whole+TR_EQUATION_AT_TYPE))}; { outOfBounds:\
 'clamp' } would move it to fit`,new RangeError(`${RUN2}: ${cause}`)}var partsOf,Program=class{#image;#constants;#writtenRefs;static{
partsOf=program=>#image in program?{image:program.#image,constants:program.#constants}:void 0}constructor(image,constants,writtenRefs){
this.#image=image,this.#constants=constants,this.#writtenRefs=[...writtenRefs]}run(...args){let{bytes,runBytes,
workingBytes,inputs,constants,outputs}=this.#image,{given,targets}=readCall2(RUN2,this.#image,args);return coreFor(
workingBytes).scope(RUN2,core=>{let program=core.reserve(runBytes);core.write(program,bytes);for(let i=0;i<inputs.
length;i++)core.write(program+inputs[i].address,widened(given[i]));for(let i=0;i<constants.length;i++)core.write(
program+constants[i].address,this.#constants[i]);let fault=core.c.tr_program_run(program);fault&&refuseRun(core,
program,fault);for(let i=0;i<outputs.length;i++)readValue(core,program+outputs[i].address,targets[i]);for(let i of this.#writtenRefs)
readValue(core,program+inputs[i].address,given[i])}),outputs.map((type,i)=>{let{dtype}=type,shape=[...type.shape];
return dtype!=="key"?{data:targets[i],shape,dtype}:makeKeys(keyKind(type),shape,targets[i])})}toString(){let{bytes}=this.#image;
return coreFor(bytes.length).scope("program.toString",core=>{let program=core.put(bytes),ascii=new Uint8Array(
core.c.tr_program_print(program,0)>>>0),address=core.reserve(ascii.length);core.c.tr_program_print(program,address),
core.read(address,ascii);let text2="";for(let at=0;at<ascii.length;at+=TEXT_CHUNK)text2+=String.fromCharCode(...ascii.
subarray(at,at+TEXT_CHUNK));return text2})}};function discharge(program){let fn2="state.discharge",parts=partsOf(
Object(program));if(!parts)throw wrongType(fn2,"program","from state.trace",program);let{bytes,clamps}=parts.image,
image=build(fn2,clamps,({core,address})=>checkFault(fn2,core.c.tr_program_discharge(core.put(bytes),address)),
DISCHARGE_GROWTH*bytes.length);return new Program(image,parts.constants,new Set)}var declared=new WeakSet;function declare(type){return Object.freeze(type.shape),declared.add(type),Object.freeze(
type)}function declareArray(fn2,shape,dtype,isRef){let lengths=checkShape(fn2,"shape",shape);return declare({dtype:checkChoice(
fn2,"dtype",dtype,DTYPE_NAMES),shape:lengths,isRef,prng:0,x64:!1})}var ref=(shape,dtype)=>declareArray("state.\
ref",shape,dtype,!0),value=(shape,dtype)=>declareArray("state.value",shape,dtype,!1),key2=(options,shape=[])=>declare(
keyType(readKind("state.key",options),checkShape("state.key","shape",shape)));function refPositions(fn2,index){
let positions=liftPositions(fn2,"index",index);if(!currentTrace(fn2).clamps)return positions;let wraps=({dtype},axis)=>/int/.
test(kindOf2(dtype))&&variableOf(index[axis]);return positions.map((position,axis)=>wraps(position,axis)?converted(
fn2,position,"int32"):position)}function write(fn2,op,target,index,value2){let positions=refPositions(fn2,index),
operand=readOperand(fn2,"value",value2),update=settle(fn2,"value",operand,target.dtype),shape=target.shape.slice(
positions.length);!ownDtype(operand)&&update.shape.length===0&&shape.length>0&&(update=emit(fn2,tr_op.broadcast,
[update],{shape}));let old=emit(fn2,op,[target,update,...positions]);return currentTrace(fn2).writtenRefs.add(
variableOf(target)?.index??0),old}var Ref=class extends Traced{get(index){return emit("ref.get",tr_op.get,[this,
...refPositions("ref.get",index)])}swap(index,value2){return write("ref.swap",tr_op.swap,this,index,value2)}set(index,value2){
write("ref.set",tr_op.set,this,index,value2)}addUpdate(index,value2){write("ref.addUpdate",tr_op.addUpdate,this,
index,value2)}};function callNow(fn2,name,body,parameters){let result=body(...parameters);if(typeof result?.then!=
"function"&&typeof result?.next!="function")return result;throw wrongType(fn2,`the result of ${name}`,"ready a\
t once",result,"a trace cannot wait")}function fori(lower,upper,body){let fn2="state.fori";if(typeof body!="fu\
nction")throw wrongType(fn2,"body","a function",body);if(arguments.length>3)throw new TypeError(`${fn2}: there\
 is no initial value to carry; keep state in a ref`);let trace2=currentTrace(fn2),index=emit(fn2,tr_op.fori,liftTogether(
fn2,["lower","upper"],[lower,upper],"int32"));try{callNow(fn2,"body",body,[index]),append(fn2,tr_op.end,[],{})}catch(error){
throw trace2.broken??={error},error}}function trace(args,body,options){let fn2="state.trace";if(!Array.isArray(
args))throw wrongType(fn2,"args","an array",args);let types=Array.from(args,(type,i)=>{if(declared.has(type))return type;
throw wrongType(fn2,`args[${i}]`,"from state.ref, state.value or state.key",type)});if(typeof body!="function")
throw wrongType(fn2,"fn","a function",body);let{outOfBounds="error"}=checkOptions(fn2,options,["outOfBounds"]),
clamps=checkChoice(fn2,"outOfBounds",outOfBounds,["error","clamp"])==="clamp",recorded={clamps,constants:[],literals:new Map,
writtenRefs:new Set},image=build(fn2,clamps,builder=>recording(Object.assign(recorded,{builder}),()=>{let inputs=types.
map(type=>type.isRef?new Ref(append(fn2,tr_op.input,[],type)):emit(fn2,tr_op.input,[],type)),outputs=callNow(fn2,
"fn",body,inputs)??[];if(recorded.broken)throw recorded.broken.error;if(!Array.isArray(outputs))throw wrongType(
fn2,"the result of fn","an array of outputs, such as [x]",outputs);Array.from(outputs,(output,i)=>lift(fn2,`ou\
tput ${i}`,output)).forEach((output,i)=>append(`${fn2}: output ${i}`,tr_op.output,[output],{}))}));return new Program(
image,recorded.constants,recorded.writtenRefs)}var tf_exports={};__export(tf_exports,{Algorithm:()=>Algorithm,Generator:()=>Generator,convertAlgToInt:()=>convertAlgToInt,
foldIn:()=>foldIn3,getKeyCounterAlg:()=>getKeyCounterAlg,split:()=>split3,statelessBinomial:()=>statelessBinomial,
statelessCategorical:()=>statelessCategorical,statelessGamma:()=>statelessGamma,statelessNormal:()=>statelessNormal,
statelessPoisson:()=>statelessPoisson,statelessShuffle:()=>statelessShuffle,statelessTruncatedNormal:()=>statelessTruncatedNormal,
statelessUniform:()=>statelessUniform});var Algorithm=Object.freeze({PHILOX:TR_TF_PHILOX,THREEFRY:TR_TF_THREEFRY,AUTO_SELECT:TR_TF_AUTO_SELECT});function checkAlgorithm(fn2,alg){
let isName=typeof alg=="string";if(!isName&&!Number.isInteger(alg))throw wrongType(fn2,"alg","a name or a tf.A\
lgorithm",alg);let given=isName?alg.trim().toUpperCase().replace(/[-_]/g,""):alg,entries=Object.entries(Algorithm);
for(let[name,number]of entries)if(given===number||given===name.replace("_",""))return number;let[philox,threefry,
auto]=entries.map(([name,number])=>isName?`'${name.toLowerCase()}'`:number);throw wrongValue(fn2,"alg",`${philox}\
 for Philox, ${threefry} for ThreeFry or ${auto} for auto-selection`,alg)}var convertAlgToInt=alg=>checkAlgorithm(
"tf.convertAlgToInt",alg);function checkMode(fn2,{alg,jit},usual=TR_TF_AUTO_SELECT){let algorithm=alg==null?usual:
checkAlgorithm(fn2,alg),needsJit=algorithm===TR_TF_THREEFRY;if(jit===void 0)return{algorithm,jit:needsJit};if(!checkBoolean(
fn2,"jit",jit)&&needsJit)throw wrongValue(fn2,"jit","true or left out",jit,"TensorFlow has Threefry only under\
 jit_compile=True");return{algorithm,jit:jit===!0}}function checkEager(fn2,mode){if(!mode.jit)return mode;throw new RangeError(
`${fn2}: jit and alg 'threefry' cannot be used; TensorFlow has no such kernel for the CPU`)}var isInt32=value2=>typeof value2=="number"&&(value2|0)===value2,checkInt64=(fn2,name,value2)=>checkBigInteger(
fn2,name,value2,-(2n**63n),2n**63n-1n);function listOf(fn2,name,value2,expected){let list=isRecord(value2)&&"s\
hape"in value2?readArray(fn2,name,value2).data:value2;if(Array.isArray(list))return list;if(!isTypedArray(list)||
typedArrayName(list)?.startsWith("Float"))throw wrongType(fn2,name,expected,value2);return checkAttached(fn2,name,
list),list}function checkSeed(fn2,value2){let expected="a pair of integers, such as [42, 0]",list=listOf(fn2,"\
seed",value2,expected);if(list.length!==2)throw wrongValue(fn2,"seed",expected,value2);let low=list[0],high=list[1];
if(!Array.isArray(list)){let dtype=PLAIN_DTYPES[typedArrayName(list)??""];return{low,high,dtype:DTYPES[dtype].
bytes<4?"int32":dtype}}return isInt32(low)&&isInt32(high)?{low,high,dtype:"int32"}:{low:checkInt64(fn2,"seed[0\
]",low),high:checkInt64(fn2,"seed[1]",high),dtype:"int64"}}function setStream(core,address,{low,high,key:key3},{
algorithm,jit}){core.setU64(address+TR_TF_STREAM_AT_COUNTER,low),core.setU64(address+TR_TF_STREAM_AT_COUNTER+8,
high),core.setU32(address+TR_TF_STREAM_AT_ALGORITHM,algorithm),core.setU32(address+TR_TF_STREAM_AT_JIT,Number(
jit)),key3===void 0?core.c.tr_tf_seed(address):core.setU64(address+TR_TF_STREAM_AT_KEY,key3)}function setParameter2(core,address,{values,shape}){let copy=core.reserve(8*sizeOf(shape)+TR_TF_SPARE_BYTES);typeof values==
"number"?core.setF64(copy,values):core.write(copy,values),core.setU32(address+TR_TF_PARAMETER_AT_VALUES,copy),
core.setShape(address+TR_TF_PARAMETER_AT_SHAPE,shape)}function putRequest2(fn2,core,request2,origin,mode){let address=core.
reserve(TR_TF_REQUEST_BYTES);if(setStream(core,address+TR_TF_REQUEST_AT_STREAM,origin,mode),core.setU32(address+
TR_TF_REQUEST_AT_DISTRIBUTION,tr_tf_distribution[request2.distribution]),core.setU32(address+TR_TF_REQUEST_AT_DTYPE,
DTYPES[request2.dtype].code),core.setShape(address+TR_TF_REQUEST_AT_SHAPE,request2.shape),request2.distribution===
"integers")return core.setU64(address+TR_TF_REQUEST_AT_LOWEST,request2.lowest),core.setU64(address+TR_TF_REQUEST_AT_SPAN,
request2.span),address;core.setU32(address+TR_TF_REQUEST_AT_PRECISION,DTYPES[request2.precision].code),core.setShape(
address+TR_TF_REQUEST_AT_JOINT_SHAPE,request2.jointShape),setParameter2(core,address+TR_TF_REQUEST_AT_FIRST,request2.
first),setParameter2(core,address+TR_TF_REQUEST_AT_SECOND,request2.second);let fault=core.c.tr_tf_prepare(address);
if(fault===TR_TF_NO_FAULT)return address;let{name,domain}=fault===TR_TF_BAD_FIRST?request2.first:request2.second,
note=`parameters are rounded to ${request2.precision}, and dtype is ${request2.dtype}`;throw wrongValue(fn2,name,
domain,core.getF64(address+TR_TF_REQUEST_AT_REFUSED),note)}function draw3(fn2,request2,origin,mode,out){let{dtype,
shape,first,second}=request2,size=checkedLength(fn2,"the result",dtype,shape);if(size===0&&sizeOf(request2.jointShape)>
TR_TF_WINDOW)return{data:resultData(fn2,dtype,shape,out),shape,dtype};let parameterBytes=8*(sizeOf(first.shape)+
sizeOf(second.shape));return checkWorkingSet(fn2,first.name,parameterBytes),coreFor(parameterBytes).scope(fn2,
core=>{let address=putRequest2(fn2,core,request2,origin,mode),window=core.reserve(Math.min(size,TR_TF_WINDOW)*
DTYPES[dtype].bytes+TR_TF_SPARE_BYTES),data=resultData(fn2,dtype,shape,out);for(let done=0;done<size;done+=TR_TF_WINDOW){
let count=Math.min(size-done,TR_TF_WINDOW);core.c.tr_tf_fill(address,done,count,window),core.read(window,data,
done,count)}return{data,shape,dtype}})}var FLOATS2=["float32","float64","float16","bfloat16"],GAMMA_DTYPES=["float32","float64","float16"],INTEGERS2=[
"int32","int64","uint32","uint64"],INDICES=["int32","int64"],UNIFORM_DTYPES=[...FLOATS2,...INTEGERS2],COUNT_DTYPES=[
...INDICES,...GAMMA_DTYPES],SCALAR2=[],ABSENT={name:"",domain:"",values:0,shape:SCALAR2};function parameter(fn2,name,value2,domain){
if(typeof value2=="number")return{name,domain,values:value2,shape:SCALAR2,dtype:void 0};let array=readArray(fn2,
name,value2);checkWorkingSet(fn2,name,8*array.data.length);let dtype=array.dtypeFrom==="values"?void 0:array.dtype;
return{name,domain,values:dataAs(fn2,name,array,"float64"),shape:array.shape,dtype}}var precisionOf2=({dtype="\
float32"})=>DTYPES[dtype].kind==="float"?dtype:"float64";function plainRequest(distribution,dtype,shape,first=ABSENT,second=ABSENT){
return{distribution,dtype,shape,precision:dtype,first,second,jointShape:first.shape,lowest:0,span:0}}function request(fn2,distribution,dtype,size,first,second,mustEndShape){
let shape=checkShape(fn2,"shape",size),result=plainRequest(distribution,dtype,shape,first,second);if(first.shape.
length+second.shape.length===0)return result;let joint=broadcastShapes(first.shape,second.shape),whole=joint&&
(mustEndShape?joint:broadcastShapes(joint,shape));if(!joint||!whole||!sameShape(whole,shape.slice(-whole.length))){
let given=[first,second].filter(({name})=>name).map(p=>`${p.name} ${showShape(p.shape)}`),rule=mustEndShape?"t\
he last axes of shape":"shape";throw new RangeError(`${fn2}: ${given.join(" and ")} must broadcast to ${rule} ${showShape(
shape)}`)}return result.jointShape=joint,result}function fullRange(fn2,shape,{dtype="uint64"}){return request(
fn2,"integers",checkChoice(fn2,"dtype",dtype,INTEGERS2),shape,ABSENT,ABSENT)}function integerBound(fn2,name,value2,dtype){
if(isInt32(value2))return value2;let array=typeof value2=="object"&&value2!==null?readArray(fn2,name,value2):void 0;
if(array&&array.data.length!==1)throw wrongValue(fn2,name,`one integer for ${dtype}`,value2);let[min2,max2]=integerRange(
dtype);return checkBigInteger(fn2,name,array?array.data[0]:value2,min2,max2)}function uniform3(fn2,shape,{dtype:name="\
float32",minval,maxval}){let dtype=checkChoice(fn2,"dtype",name,UNIFORM_DTYPES),{kind}=DTYPES[dtype];if(kind===
"float"){let low2=parameter(fn2,"minval",minval??0,"finite"),high2=parameter(fn2,"maxval",maxval??1,"at least \
minval and a finite way above it");return request(fn2,"uniform",dtype,shape,low2,high2)}let result=fullRange(fn2,
shape,{dtype});if((minval??maxval??null)===null)return result;if(kind==="uint")throw wrongValue(fn2,"dtype","i\
nt32 or int64 when minval or maxval is given",dtype);let low=integerBound(fn2,"minval",minval??0,dtype),high=integerBound(
fn2,"maxval",maxval,dtype);if(high<=low)throw wrongValue(fn2,"maxval",`above minval, ${low}`,maxval);return result.
lowest=low,result.span=isInt32(low)&&isInt32(high)?high-low:BigInt(high)-BigInt(low),result}var gaussian=distribution=>(fn2,shape,{
dtype="float32",mean=0,stddev=1})=>{let centre=parameter(fn2,"mean",mean,"finite"),spread=parameter(fn2,"stdde\
v",stddev,"finite and not negative");return request(fn2,distribution,checkChoice(fn2,"dtype",dtype,FLOATS2),shape,
centre,spread)},normal3=gaussian("normal"),truncatedNormal2=gaussian("truncatedNormal");function gamma2(fn2,shape,{
dtype="float32",alpha,beta:beta2}){let concentration=parameter(fn2,"alpha",alpha,"positive and finite"),rate=parameter(
fn2,"beta",beta2??1,"positive and finite");return request(fn2,"gamma",checkChoice(fn2,"dtype",dtype,GAMMA_DTYPES),
shape,concentration,rate,!0)}var COUNTABLE="from 0 to the largest value";function poisson2(fn2,shape,{dtype="i\
nt32",lam}){let rate=parameter(fn2,"lam",lam,COUNTABLE),result=request(fn2,"poisson",checkChoice(fn2,"dtype",dtype,
COUNT_DTYPES),shape,rate,ABSENT,!0);return result.precision=isInt32(lam)?"float64":precisionOf2(rate),result}function binomial2(fn2,shape,{
dtype,outputDtype=dtype??"int32",counts,probs}){if(dtype!==void 0&&dtype!==outputDtype)throw wrongValue(fn2,"d\
type","left out beside outputDtype",dtype);let type=checkChoice(fn2,dtype===void 0?"outputDtype":"dtype",outputDtype,
COUNT_DTYPES),trials=parameter(fn2,"counts",counts,COUNTABLE),chances=parameter(fn2,"probs",probs,"from 0 to 1"),
result=request(fn2,"binomial",type,shape,trials,chances,!0),countsDecide=!chances.dtype&&trials.dtype?.includes(
"float");return result.precision=precisionOf2(countsDecide?trials:chances),result}function categorical2(fn2,logits,{
dtype="int64",numSamples}){let table=parameter(fn2,"logits",logits,"finite or -Infinity, with a finite one in \
each row");if(table.shape.length!==2||table.shape[1]===0)throw wrongValue(fn2,"the shape of logits","[batch, c\
lasses], with at least one class",table.shape);let shape=[table.shape[0],checkInteger(fn2,"numSamples",numSamples)],
result=plainRequest("categorical",checkChoice(fn2,"dtype",dtype,INDICES),shape,table);return result.precision=
precisionOf2(table),result}var MOST_CHILDREN=2**21,STREAM_OPTIONS=["alg","jit"];function checkChildren(fn2,name,value2){let count=checkInteger(
fn2,name,value2);if(count>MOST_CHILDREN)throw wrongValue(fn2,name,`at most ${MOST_CHILDREN}`,value2,"split in \
two steps");return count}function getKeyCounterAlg(seed,alg){let fn2="tf.getKeyCounterAlg",origin=checkSeed(fn2,
seed),mode=checkMode(fn2,{alg});return sharedCore().scope(fn2,core=>{let stream=core.reserve(TR_TF_STREAM_BYTES),
key3=new BigUint64Array(1),counter=new BigUint64Array(mode.algorithm===Algorithm.THREEFRY?1:2);return setStream(
core,stream,origin,mode),core.read(stream+TR_TF_STREAM_AT_KEY,key3),core.read(stream+TR_TF_STREAM_AT_COUNTER,counter),
{key:key3,counter,alg:mode.algorithm}})}function split3(seed,num=2,options){let fn2="tf.split",origin=checkSeed(
fn2,seed),count=checkChildren(fn2,"num",num),mode=checkMode(fn2,checkOptions(fn2,options,STREAM_OPTIONS)),{data}=draw3(
fn2,fullRange(fn2,[count,2],origin),origin,mode),isUnsigned=origin.dtype.startsWith("u"),seeds=[];for(let i=0;i<
2*count;i+=2)seeds.push(isUnsigned?data.slice(i,i+2):[data[i],data[i+1]]);return seeds}function foldIn3(seed,data,options){
let fn2="tf.foldIn",origin=checkSeed(fn2,seed),second=isInt32(data)?data|0:checkInt64(fn2,"data",data),mode=checkMode(
fn2,checkOptions(fn2,options,STREAM_OPTIONS)),request2=fullRange(fn2,[],{dtype:isInt32(data)?"int32":"int64"});
return[draw3(fn2,request2,origin,mode).data[0],second]}var JSON_VERSION=1,UNIFORM_OPTIONS=["minval","maxval","dtype","out"],NORMAL_OPTIONS=["mean","stddev","dtype","\
out"],BINOMIAL_OPTIONS=["counts","probs","dtype","out"],OUTPUT_OPTIONS=["dtype","out"];function generatorMode(fn2,options){
return checkMode(fn2,typeof options=="string"||typeof options=="number"?{alg:options}:checkOptions(fn2,options,
STREAM_OPTIONS),Algorithm.PHILOX)}var stateLength=mode=>mode.algorithm===Algorithm.THREEFRY?2:3,checkWord=(fn2,name,value2)=>checkBigInteger(
fn2,name,value2,-(2n**63n),2n**64n-1n);function checkWords(fn2,name,value2,length){let expected=`a list of ${length}\
 integers for this algorithm`,list=listOf(fn2,name,value2,expected);if(list.length!==length)throw wrongValue(fn2,
name,expected,value2);return Array.from({length},(_,i)=>checkWord(fn2,`${name}[${i}]`,list[i]))}function stateFromSeed(fn2,seed,mode){
let length=stateLength(mode);if(typeof seed=="number"||typeof seed=="bigint"){let whole=typeof seed=="bigint"?
seed:checkWord(fn2,"seed",seed);return Array.from({length},(_,i)=>whole>>BigInt(64*i))}let list=listOf(fn2,"se\
ed",seed,"an integer or a list of integers"),padding=Math.max(length-list.length,0);return Array.from({length},
(_,i)=>i<padding?0n:checkWord(fn2,`seed[${i-padding}]`,list[i-padding]))}function stateFromKeyCounter(fn2,key3,counter,mode){
let last=typeof key3=="object"?checkWords(fn2,"key",key3,1):[checkWord(fn2,"key",key3)];return[...checkWords(fn2,
"counter",counter,stateLength(mode)-1),...last]}var Generator=class _Generator{#mode;#counter=0n;#key=0n;constructor(state,options){
this.#mode=generatorMode("tf.Generator",options),this.#setState(checkWords("tf.Generator","state",state,stateLength(
this.#mode)))}static#of(words,{algorithm,jit}){return new _Generator(BigInt64Array.from(words),{alg:algorithm,
jit})}static fromSeed(seed,options){let fn2="tf.Generator.fromSeed",mode=generatorMode(fn2,options);return _Generator.#of(
stateFromSeed(fn2,seed,mode),mode)}static fromState(state,options){let fn2="tf.Generator.fromState",mode=generatorMode(
fn2,options);return _Generator.#of(checkWords(fn2,"state",state,stateLength(mode)),mode)}static fromKeyCounter(key3,counter,options){
let fn2="tf.Generator.fromKeyCounter",mode=generatorMode(fn2,options);return _Generator.#of(stateFromKeyCounter(
fn2,key3,counter,mode),mode)}static fromNonDeterministicState(options){let mode=generatorMode("tf.Generator.fr\
omNonDeterministicState",options);return _Generator.#of([...crypto.getRandomValues(new BigInt64Array(stateLength(
mode)))],mode)}static fromJSON(parsed){let fn2="tf.Generator.fromJSON";if(!isRecord(parsed)||!Array.isArray(parsed.
state))throw wrongType(fn2,"parsed","a generator's JSON, parsed",parsed);let{version,state}=parsed;if(version!==
JSON_VERSION)throw wrongValue(fn2,"parsed.version",`${JSON_VERSION}`,version);let mode=checkMode(fn2,parsed),words=state.
slice(0,4).map(word=>typeof word=="string"&&/^-?\d{1,20}$/.test(word)?BigInt(word):word);return _Generator.#of(
checkWords(fn2,"parsed.state",words,stateLength(mode)),mode)}toJSON(){return{version:JSON_VERSION,alg:this.algorithm,
jit:this.jit,state:Array.from(this.state,String)}}get algorithm(){return this.#mode.algorithm}get jit(){return this.#mode.
jit}get key(){return this.#key}get state(){let state=new BigInt64Array(stateLength(this.#mode));return state.set(
[this.#counter,this.#counter>>64n]),state[state.length-1]=this.#key,state}#setState(words){this.#counter=BigInt.
asUintN(64,words[0])+(words.length>2?words[1]<<64n:0n),this.#key=BigInt.asIntN(64,words[words.length-1])}reset(state){
this.#setState(checkWords("tf.Generator.reset","state",state,stateLength(this.#mode)))}resetFromSeed(seed){this.#setState(
stateFromSeed("tf.Generator.resetFromSeed",seed,this.#mode))}resetFromKeyCounter(key3,counter){this.#setState(
stateFromKeyCounter("tf.Generator.resetFromKeyCounter",key3,counter,this.#mode))}#advance(elements){this.#counter+=
BigInt(elements)*BigInt(TR_TF_BLOCKS_APART)}skip(delta){let elements=checkBigInteger("tf.Generator.skip","delt\
a",delta,0n,2n**56n-1n),{state}=this;return this.#advance(elements),state}#draw(fn2,request2,out){let origin={
low:this.#counter,high:this.#counter>>64n,key:this.#key},result=draw3(fn2,request2,origin,this.#mode,out),{length}=result.
data;return this.#advance(request2.distribution==="binomial"?50*(length+3*sizeOf(request2.jointShape)):length),
result}#sample(fn2,describe,known,shape,given){let options=checkOptions(fn2,given,known),{out}=options;return this.#draw(
fn2,describe(fn2,shape,options),out)}uniform(shape,options){return this.#sample("tf.Generator.uniform",uniform3,
UNIFORM_OPTIONS,shape,options)}uniformFullInt(shape,options){return this.#sample("tf.Generator.uniformFullInt",
fullRange,OUTPUT_OPTIONS,shape,options)}normal(shape,options){return this.#sample("tf.Generator.normal",normal3,
NORMAL_OPTIONS,shape,options)}truncatedNormal(shape,options){return this.#sample("tf.Generator.truncatedNormal",
truncatedNormal2,NORMAL_OPTIONS,shape,options)}binomial(shape,options){let fn2="tf.Generator.binomial";return checkEager(
fn2,this.#mode),this.#sample(fn2,binomial2,BINOMIAL_OPTIONS,shape,options)}#drawKeys(fn2,count,out){return this.#draw(
fn2,fullRange(fn2,[count],{dtype:"int64"}),out).data}makeSeeds(count=1,options){let fn2="tf.Generator.makeSeed\
s",shape=[2,checkInteger(fn2,"count",count)],data=resultData(fn2,"int64",shape,checkOptions(fn2,options,["out"]).
out);return this.#drawKeys(fn2,shape[1],data.subarray(0,shape[1])),{data:data.fill(0n,shape[1]),shape,dtype:"i\
nt64"}}split(count=1){let fn2="tf.Generator.split",counter=new BigInt64Array(stateLength(this.#mode)-1),keys=this.#drawKeys(
fn2,checkChildren(fn2,"count",count));return Array.from(keys,key3=>_Generator.#of([...counter,key3],this.#mode))}};var fn="tf.statelessShuffle";function isNumeric(row){let item=row;for(let depth=0;Array.isArray(item)&&item.length>
0&&depth<32;depth++)item=item[0];let type=typeof item;return type==="number"||type==="bigint"||type==="boolean"||
Array.isArray(item)||isTypedArray(item)}function shuffleRows({data:rows,shape,dtype},origin,mode,out){checkWorkingSet(
fn,"x",rows.byteLength);let data=resultData(fn,dtype,shape,out),count=rows.length>0?shape[0]??1:0;return coreFor(
rows.byteLength).scope(fn,core=>{let stream=core.reserve(TR_TF_STREAM_BYTES),address=core.put(rows);setStream(
core,stream,origin,mode),core.c.tr_tf_shuffle(stream,address,count,rows.byteLength/count),core.read(address,data)}),
{data,shape,dtype}}function statelessShuffle(x,options){let given=checkOptions(fn,options,["seed","out","alg",
"jit"]),{seed,out}=given,origin=checkSeed(fn,seed),mode=checkEager(fn,checkMode(fn,given));if(Array.isArray(x)&&
checkWorkingSet(fn,"x",16*x.length),!Array.isArray(x)||x.every(isNumeric))return shuffleRows(readArray(fn,"x",
x),origin,mode,out);if(out!==void 0)throw wrongValue(fn,"out","left out when x is not made of numbers",out);let positions=Uint32Array.
from(x.keys());return shuffleRows({data:positions,shape:[x.length],dtype:"uint32"},origin,mode,positions),Array.
from(positions,position=>x[position])}function sampler2(name,describe,parameters,checkKernel){let fn2=`tf.${name}`,known=["seed",...parameters,"dtyp\
e","out","alg","jit"];return(shape,given)=>{let options=checkOptions(fn2,given,known),{seed,out}=options,origin=checkSeed(
fn2,seed),mode=checkMode(fn2,options),request2=describe(fn2,shape,options);return checkKernel?.(fn2,mode,request2),
draw3(fn2,request2,origin,mode,out)}}var statelessUniform=sampler2("statelessUniform",uniform3,["minval","maxv\
al"]),statelessNormal=sampler2("statelessNormal",normal3,["mean","stddev"]),statelessTruncatedNormal=sampler2(
"statelessTruncatedNormal",truncatedNormal2,["mean","stddev"]),statelessGamma=sampler2("statelessGamma",gamma2,
["alpha","beta"],checkEager),statelessPoisson=sampler2("statelessPoisson",poisson2,["lam"],checkEager),statelessBinomial=sampler2(
"statelessBinomial",binomial2,["counts","probs","outputDtype"],checkEager);function checkCategoricalKernel(fn2,mode,{
precision}){if(mode.jit&&mode.algorithm!==Algorithm.AUTO_SELECT)throw new RangeError(`${fn2}: alg must be left\
 out, since TensorFlow takes none here`);if(mode.jit&&precision.endsWith("16"))throw wrongValue(fn2,"logits","\
float32 or float64 under jit",precision)}var statelessCategorical=sampler2("statelessCategorical",categorical2,
["numSamples"],checkCategoricalKernel);export{blocked_exports as blocked,complex,fft_exports as fft,field_exports as field,random_exports as random,signal_exports as signal,
state_exports as state,tf_exports as tf};
